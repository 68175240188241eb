// Clips in a stored snapshot: "clips" holds those that are playing, and "learntClips" the tracks that actors found.

import type { ClipEnd } from "@tagcade/model";
import { chainOf, clipNamed, type Skeleton } from "../pose/skeleton.js";
import type { Moment } from "../state/moment.js";
import { type Section, unreadable } from "../state/section.js";
import { numbersOf, readLessons } from "./lessons.js";
import { ENDS, type Playing, readPlaying, secondsOf, weightOf, writePlaying } from "./playing.js";
import { MOST_PLAYING, type Span } from "./troupe.js";

/** A span of a rig, and where its lists are among a moment's. */
export interface StoredSpan extends Span {
  readonly skeleton: Skeleton;
  readonly playingAt: number;
  readonly lessonsAt: number;
  nameOf(part: number): string;
}

type Fields = Readonly<Record<string, unknown>>;

/** One stored item, whose puppet and clip are known to be there. */
interface Item {
  readonly fields: Fields;
  readonly span: StoredSpan;
  readonly puppet: number;
  readonly clip: number;
  /** The joint of that name, which must be in the puppet. */
  jointNamed(name: unknown): number;
  refuse(field: string): never;
}

const MOST = 1e9;

const isWithin = (value: unknown, least: number, most: number): value is number =>
  typeof value === "number" && value >= least && value <= most;

function itemsIn(section: string, stored: unknown, spans: readonly StoredSpan[]): Item[] {
  if (!Array.isArray(stored)) throw unreadable(section, "is not a list");
  const places = new Map<unknown, [StoredSpan, number]>();
  for (const span of spans)
    for (let part = span.first; part < span.end; part++) places.set(span.nameOf(part), [span, part]);
  const missing = (name: unknown): Error => unreadable(section, `names ${JSON.stringify(name)}, which is not there`);
  return stored.map((given): Item => {
    const fields: Fields = Object(given);
    const [span, puppet = 0] = places.get(fields.puppet) ?? [];
    if (!span) throw missing(fields.puppet);
    const { skeleton } = span;
    const clip = clipNamed(skeleton, puppet, fields.clip);
    if (clip === undefined) throw missing(fields.clip);
    return {
      fields,
      span,
      puppet,
      clip,
      jointNamed(name) {
        const [own, joint = 0] = places.get(name) ?? [];
        let above = joint;
        while (above > puppet) above = skeleton.parents[above];
        if (own !== span || above !== puppet || skeleton.jointOf[joint] < 0) throw missing(name);
        return joint;
      },
      refuse(field) {
        throw unreadable(section, `has a "${field}" that cannot be right, for the clip "${fields.clip}"`);
      },
    };
  });
}

function sectionOf(name: string, itemsOf: (moment: Moment) => object[], read: Section["read"]): Section {
  return {
    name,
    write(now, start) {
      const items = itemsOf(now);
      return JSON.stringify(items) === JSON.stringify(itemsOf(start)) ? undefined : items;
    },
    read,
    hash(now, hasher) {
      const items = itemsOf(now);
      if (items.length > 0) hasher.text(name).text(JSON.stringify(items));
    },
  };
}

function storePlaying({ skeleton, nameOf }: StoredSpan, playing: Playing, framerate: number): object {
  const { puppet, speed, end, frames, age, fadeFrom, fadeFrames, faded, released } = playing;
  return {
    puppet: nameOf(puppet),
    clip: skeleton.clips[playing.clip].name,
    time: secondsOf(playing, framerate),
    weight: weightOf(playing),
    speed,
    end,
    frames,
    age,
    ...(fadeFrames > 0 && { fadeFrom, fadeFrames, faded }),
    ...(released && { without: [...released].map((joint) => nameOf(puppet + joint)) }),
  };
}

function playingIn({ fields, puppet, clip, jointNamed, refuse }: Item, framerate: number): Playing {
  const number = (field: string, most: number, value = fields[field] ?? 0): number =>
    isWithin(value, 0, most) ? value + 0 : refuse(field);
  const count = (field: string, most: number): number =>
    number(field, most) % 1 ? refuse(field) : number(field, most);
  const { end, without = [] } = fields;
  const joints = Array.isArray(without) ? without.map((name) => jointNamed(name) - puppet) : refuse("without");
  const fadeFrames = count("fadeFrames", MOST);
  const playing = {
    puppet,
    clip,
    speed: number("speed", MOST),
    end: ENDS.includes(end as ClipEnd) ? (end as ClipEnd) : refuse("end"),
    frames: count("frames", MOST),
    age: count("age", Number.MAX_SAFE_INTEGER),
    fadeFrom: number("fadeFrom", Math.min(1, fadeFrames)),
    fadeFrames,
    faded: count("faded", Math.max(0, fadeFrames - 1)),
    released: joints.length > 0 ? new Set(joints) : undefined,
  };
  if (fields.time !== secondsOf(playing, framerate)) refuse("time");
  if (fields.weight !== weightOf(playing)) refuse("weight");
  return playing;
}

export function playingSection(spans: readonly StoredSpan[], framerate: number): Section {
  const itemsOf = ({ lists }: Moment): object[] =>
    spans.flatMap((span) => readPlaying(lists[span.playingAt]).map((each) => storePlaying(span, each, framerate)));
  return sectionOf("clips", itemsOf, (stored, into) => {
    const bySpan = new Map(spans.map((span): [StoredSpan, Playing[]] => [span, []]));
    for (const item of itemsIn("clips", stored, spans)) {
      const all = bySpan.get(item.span) ?? [];
      if (all.filter(({ puppet }) => puppet === item.puppet).length === MOST_PLAYING)
        throw unreadable("clips", `has more than ${MOST_PLAYING} on "${item.fields.puppet}"`);
      all.push(playingIn(item, framerate));
    }
    for (const [{ playingAt }, all] of bySpan) writePlaying(all, into.lists[playingAt]);
  });
}

function lessonIn({ fields, span: { skeleton }, puppet, clip, jointNamed, refuse }: Item): number[] {
  const numbers = (field: string, least: number, value = fields[field]): number[] =>
    Array.isArray(value) && value.every((each) => isWithin(each, least, MOST)) ? value : refuse(field);
  const [joint, times, angles] = [jointNamed(fields.joint), numbers("times", 0), numbers("angles", -MOST)];
  if (!skeleton.clips[clip].isLearnt) refuse("clip");
  if (times.length === 0 || times.some((time, key) => key > 0 && time <= times[key - 1])) refuse("times");
  if (angles.length !== times.length * chainOf(skeleton, joint).length * 3) refuse("angles");
  return numbersOf({ puppet, clip, joint, times, angles });
}

export function lessonSection(spans: readonly StoredSpan[]): Section {
  const itemsOf = ({ lists }: Moment): object[] =>
    spans.flatMap(({ skeleton, lessonsAt, nameOf }) =>
      readLessons(lists[lessonsAt]).map(({ puppet, clip, joint, times, angles }) => ({
        puppet: nameOf(puppet),
        clip: skeleton.clips[clip].name,
        joint: nameOf(joint),
        times,
        angles,
      })),
    );
  return sectionOf("learntClips", itemsOf, (stored, into) => {
    for (const item of itemsIn("learntClips", stored, spans))
      for (const number of lessonIn(item)) into.lists[item.span.lessonsAt].push(number);
  });
}
