import { type Collisions, type CompiledRule, rulesOf } from "../collisions/collisions.js";
import { arePartners, selects } from "../collisions/partners.js";
import { NO_CLASS } from "../definition/names.js";
import { AHEAD_PIXELS, SMALLEST_CELL } from "./fields.js";

/** The largest kinds are kept apart, and all the rest share the last one, so that a set of kinds is one 32-bit mask. */
const MIXED = 30;

/** Objects sorted by whom they can touch, so that a crowd with no rules about itself costs nothing. */
export interface Kinds {
  readonly kindOf: Uint8Array;
  /** For each kind, its objects in order. */
  readonly members: readonly (readonly number[])[];
  /** For each kind, one bit for each kind that may hold a partner of it or an object that its `unless` asks for. */
  readonly neighbours: readonly number[];
  /** For each kind, one bit for each kind all of whose objects are partners of all of its own. */
  readonly partners: readonly number[];
  /** Whether the possible pairs are few, for the number of objects that move. Lists are then faster than grids. */
  readonly hasFewPairs: boolean;
  /** How long a path in a grid may be, in pixels: about twice the gap between movers that can touch. */
  readonly ahead: number;
}

export function sortIntoKinds(collisions: Collisions): Kinds {
  const alike = gatherAlike(collisions).sort((a, b) => b.length - a.length);
  const members = alike.slice(0, MIXED);
  if (alike.length > MIXED)
    members.push(
      alike
        .slice(MIXED)
        .flat()
        .sort((a, b) => a - b),
    );
  const kindOf = new Uint8Array(collisions.bodies.count);
  members.forEach((objects, kind) => {
    for (const object of objects) kindOf[object] = kind;
  });
  const neighbours = members.map(() => 0);
  for (const [sample] of alike) {
    const { edgeRules, touchRules } = rulesOf(collisions, sample);
    members.forEach(([other], kind) => {
      const shelters = ({ unless }: CompiledRule): boolean =>
        unless !== NO_CLASS && (kind === MIXED || unless === collisions.names.classOf[other]);
      const sought = touchRules.some((rule) => kind === MIXED || selects(collisions, rule, other));
      const ownBlock = kind !== MIXED && isOneBlock(collisions, sample, other);
      if ((sought && !ownBlock) || touchRules.some(shelters) || edgeRules.some(shelters)) {
        neighbours[kindOf[sample]] |= 1 << kind;
        neighbours[kind] |= 1 << kindOf[sample];
      }
    });
  }
  const partners = members.map(([first], kind) =>
    members.reduce((mask, others, other) => {
      const areAll = kind !== MIXED && other !== MIXED && arePartners(collisions, first, others[others.length - 1]);
      return areAll ? mask | (1 << other) : mask;
    }, 0),
  );
  return { kindOf, members, neighbours, partners, ...gaugeCrowd(collisions, members, neighbours) };
}

function isOneBlock({ names: { blockOf } }: Collisions, a: number, b: number): boolean {
  return blockOf[a] >= 0 && blockOf[a] === blockOf[b];
}

/** Gathers objects that seek the same others, and that no rule tells apart. */
function gatherAlike(collisions: Collisions): number[][] {
  const { bodies } = collisions;
  const { roleOf, classOf, blockOf } = collisions.names;
  const isBoundary = new Uint8Array(bodies.count + 1);
  const seeking = collisions.rules.map(({ edgeRules, touchRules }) => {
    for (const { start, end } of touchRules) isBoundary[start] = isBoundary[end] = 1;
    const selectors = touchRules.map((rule) => `${rule.class} ${rule.start} ${rule.end} ${rule.unless}`);
    return `${selectors} ${edgeRules.map(({ unless }) => unless)}`;
  });
  const alike = new Map<string, number[]>();
  let run: number[] = [];
  for (let object = 0, stretch = 0; object < bodies.count; object++) {
    stretch += isBoundary[object];
    const before = object - 1;
    const same =
      !isBoundary[object] &&
      roleOf[object] === roleOf[before] &&
      classOf[object] === classOf[before] &&
      blockOf[object] === blockOf[before];
    if (!same) {
      const key = `${stretch} ${classOf[object]} ${blockOf[object]} ${seeking[roleOf[object]]}`;
      run = alike.get(key) ?? [];
      alike.set(key, run);
    }
    run.push(object);
  }
  return [...alike.values()];
}

/** Judged by what moves at the start. A wrong guess changes no result, only the work. */
function gaugeCrowd(
  collisions: Collisions,
  members: Kinds["members"],
  neighbours: Kinds["neighbours"],
): Pick<Kinds, "hasFewPairs" | "ahead"> {
  const { bodies } = collisions;
  const moving = members.map((objects) => objects.filter((object) => bodies.isMoving(object)).length);
  let movers = 0;
  // Each pair counts twice.
  let pairs = 0;
  let movingPairs = 0;
  members.forEach(({ length }, kind) => {
    movers += moving[kind];
    for (const [other, objects] of members.entries()) {
      if (!(neighbours[kind] & (1 << other))) continue;
      pairs += length * objects.length;
      movingPairs += moving[kind] * moving[other];
    }
  });
  const gap = Math.sqrt((bodies.area[0] * bodies.area[1] * (movers + 1)) / movingPairs);
  return { hasFewPairs: pairs / 2 <= 2 * movers + 64, ahead: Math.min(AHEAD_PIXELS, Math.max(SMALLEST_CELL, 2 * gap)) };
}
