// What is under way: sequences with their locals, tweens and clips.

import type { ClipReport, Game, SequenceReport, Source, TweenReport, World } from "@tagcade/core";
import { counted } from "../page/wording.js";
import { figure } from "./nodes.js";

export interface Activity {
  /** Whose it is. */
  readonly owner: string;
  readonly text: string;
  /** The `<wait>` of a sequence. */
  readonly source?: Source;
}

const pausedIf = (paused: boolean): string[] => (paused ? ["paused"] : []);

function ofSequence({ object, state, waitsAt, framesLeft, locals, paused }: SequenceReport): Activity {
  const wait = framesLeft === undefined ? "waits for its test" : `waits ${counted(framesLeft, "frame")}`;
  const values = Object.entries(locals).map(([name, value]) => `${name} = ${figure(value)}`);
  return { owner: object ?? state ?? "", text: [wait, ...values, ...pausedIf(paused)].join(", "), source: waitsAt };
}

function ofTween({ object = "", value, to, framesLeft, paused }: TweenReport): Activity {
  const text = `tweens ${value} to ${figure(to)} in ${counted(framesLeft, "frame")}`;
  return { owner: object, text: [text, ...pausedIf(paused)].join(", ") };
}

function ofClip({ name, puppet, seconds, duration, weight, fading }: ClipReport): Activity {
  const more = [...(weight < 1 ? [`weight ${weight.toFixed(2)}`] : []), ...(fading ? [`fading ${fading}`] : [])];
  return {
    owner: puppet,
    text: [`plays ${name}`, `${seconds.toFixed(2)} of ${duration.toFixed(2)} s`, ...more].join(", "),
  };
}

/** That of the objects, states or puppets whose names pass a test. With no test it is everyone's, less what is paused in an object. */
export function activityOf(subject: Game | World, isWanted?: (owner: string) => boolean): Activity[] {
  const fits = (report: { object?: string; state?: string; puppet?: string; paused?: boolean }): boolean =>
    isWanted?.(report.object ?? report.state ?? report.puppet ?? "") ?? !(report.paused && report.object);
  const clips = subject.clips.filter(fits).map(ofClip);
  if (!("press" in subject)) return clips;
  return [...subject.sequences.filter(fits).map(ofSequence), ...subject.tweens.filter(fits).map(ofTween), ...clips];
}
