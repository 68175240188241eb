// How bodies are stored. What follows from the rest, or lasts for less than a frame, has no name here.

import { wordFor } from "../state/hash.js";
import { HEADER } from "../state/header.js";
import type { Moment } from "../state/moment.js";
import { entriesIn, finderOf, objectOf, type Section } from "../state/section.js";
import { type FieldNames, type Owner, tableSection } from "../state/tables.js";
import {
  AIRBORNE,
  BLOCKED,
  BODY,
  CARRIED,
  CARRYING,
  DRIVE,
  ENABLED,
  FLAGS,
  IN_PLAY,
  LEAPING,
  PLACED,
  POSED,
  RESUMING,
  ROUND,
  UX,
  UY,
} from "./fields.js";
import { BOTTOM, LEFT, RIGHT, TOP } from "./sides.js";

const BOX_FIELDS = ["x", "y", undefined, undefined, "width", "height"];
const DRIVE_FIELDS = ["vx", "vy", "carryX", "carryY"];

/** In the order of their names. */
const NAMED_FLAGS: readonly (readonly [name: string, bit: number])[] = [
  ["airborne", AIRBORNE],
  ["blocked.bottom", BLOCKED << BOTTOM],
  ["blocked.left", BLOCKED << LEFT],
  ["blocked.right", BLOCKED << RIGHT],
  ["blocked.top", BLOCKED << TOP],
  ["carried", CARRIED],
  ["enabled", ENABLED],
  ["inPlay", IN_PLAY],
  ["leaping", LEAPING],
  ["placed", PLACED],
  ["posed", POSED],
  ["resuming.x", RESUMING],
  ["resuming.y", RESUMING << 1],
  ["round", ROUND],
];

/** Where an object's flags are among a moment's numbers. */
export const flagsAt = (object: number): number => HEADER + object * BODY + FLAGS;

export function bodySections(objects: readonly Owner[]): Section[] {
  const drivesAt = HEADER + objects.length * BODY;
  const table = (name: string, first: number, size: number, fields: FieldNames): Section =>
    tableSection(name, "numbers", objects, (visit) => {
      for (let owner = 0; owner < objects.length; owner++) visit({ owner, at: first + owner * size, fields });
    });
  const motion = table("motion", drivesAt, DRIVE, DRIVE_FIELDS);

  function readMotion(stored: unknown, into: Moment): void {
    const { numbers } = into;
    motion.read(stored, into);
    for (let object = 0; object < objects.length; object++) {
      const [vx, vy, carryX, carryY] = numbers.subarray(drivesAt + object * DRIVE);
      numbers[HEADER + object * BODY + UX] = vx + carryX;
      numbers[HEADER + object * BODY + UY] = vy + carryY;
      if (carryX !== 0 || carryY !== 0) numbers[flagsAt(object)] |= CARRYING;
    }
  }

  return [table("boxes", HEADER, BODY, BOX_FIELDS), { ...motion, read: readMotion }, flagSection(objects)];
}

/** Stored as `{ object: { flag: boolean } }`. */
function flagSection(objects: readonly Owner[]): Section {
  const name = "flags";
  const words = NAMED_FLAGS.map(([flag]) => wordFor(`${name} ${flag}`));
  return {
    name,
    write(now, start) {
      const changed: [string, object][] = [];
      objects.forEach((owner, object) => {
        const flags = now.numbers[flagsAt(object)];
        const differing = flags ^ start.numbers[flagsAt(object)];
        const named = objectOf(
          NAMED_FLAGS.filter(([, bit]) => differing & bit).map(([flag, bit]) => [flag, (flags & bit) !== 0]),
        );
        if (named) changed.push([owner.name, named]);
      });
      return objectOf(changed);
    },
    read(stored, { numbers }) {
      const findObject = finderOf(
        name,
        objects.map((owner) => owner.name),
      );
      const findFlag = finderOf(
        name,
        NAMED_FLAGS.map(([flag]) => flag),
      );
      for (const [owner, flags] of entriesIn(name, stored)) {
        const at = flagsAt(findObject(owner));
        for (const [flag, isSet] of entriesIn(name, flags)) {
          const [, bit] = NAMED_FLAGS[findFlag(flag)];
          numbers[at] = isSet ? numbers[at] | bit : numbers[at] & ~bit;
        }
      }
    },
    hash({ numbers }, hasher) {
      for (let object = 0; object < objects.length; object++) {
        const flags = numbers[flagsAt(object)];
        for (let flag = 0; flag < words.length; flag++)
          if (flags & NAMED_FLAGS[flag][1]) hasher.word(words[flag] + object);
      }
    },
  };
}
