import type { CompiledRule } from "../../commands/program.js";
import { isMoving } from "../../objects/body.js";
import { NO_CLASS } from "../../setup/catalogue.js";
import type { Simulation } from "../../simulation.js";
import { arePartners, selects } from "../partners.js";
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

export function sortIntoKinds(sim: Simulation): Kinds {
  const alike = gatherAlike(sim).sort((a, b) => b.length - a.length);
  const members = alike.slice(0, MIXED);
  if (alike.length > MIXED)
    members.push(
      alike
        .slice(MIXED)
        .flat()
        .sort((a, b) => a - b),
    );
  const kindOf = new Uint8Array(sim.count);
  members.forEach((objects, kind) => {
    for (const object of objects) kindOf[object] = kind;
  });
  const neighbours = members.map(() => 0);
  for (const [sample] of alike) {
    const { edgeRules, touchRules } = sim.program.roles[sim.catalogue.roleOf[sample]];
    members.forEach(([other], kind) => {
      const shelters = ({ unless }: CompiledRule): boolean =>
        unless !== NO_CLASS && (kind === MIXED || unless === sim.catalogue.classOf[other]);
      const sought = touchRules.some((rule) => kind === MIXED || selects(sim, rule, other));
      const ownBlock = kind !== MIXED && isOneBlock(sim, sample, other);
      if ((sought && !ownBlock) || touchRules.some(shelters) || edgeRules.some(shelters)) {
        neighbours[kindOf[sample]] |= 1 << kind;
        neighbours[kind] |= 1 << kindOf[sample];
      }
    });
  }
  const partners = members.map(([first], kind) =>
    members.reduce((mask, others, other) => {
      const areAll = kind !== MIXED && other !== MIXED && arePartners(sim, first, others[others.length - 1]);
      return areAll ? mask | (1 << other) : mask;
    }, 0),
  );
  return { kindOf, members, neighbours, partners, ...gaugeCrowd(sim, members, neighbours) };
}

function isOneBlock({ catalogue: { blockOf } }: Simulation, a: number, b: number): boolean {
  return blockOf[a] >= 0 && blockOf[a] === blockOf[b];
}

/** Gathers objects that seek the same others, and that no rule tells apart. */
function gatherAlike(sim: Simulation): number[][] {
  const { roleOf, classOf, blockOf } = sim.catalogue;
  const isBoundary = new Uint8Array(sim.count + 1);
  const seeking = sim.program.roles.map(({ edgeRules, touchRules }) => {
    for (const { start, end } of touchRules) isBoundary[start] = isBoundary[end] = 1;
    const selectors = touchRules.map((rule) => `${rule.class} ${rule.start} ${rule.end} ${rule.unless}`);
    return `${selectors} ${edgeRules.map(({ unless }) => unless)}`;
  });
  const alike = new Map<string, number[]>();
  let run: number[] = [];
  for (let object = 0, stretch = 0; object < sim.count; object++) {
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
  sim: Simulation,
  members: Kinds["members"],
  neighbours: Kinds["neighbours"],
): Pick<Kinds, "hasFewPairs" | "ahead"> {
  const moving = members.map((objects) => objects.filter((object) => isMoving(sim, object)).length);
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
  const gap = Math.sqrt((sim.area[0] * sim.area[1] * (movers + 1)) / movingPairs);
  return { hasFewPairs: pairs / 2 <= 2 * movers + 64, ahead: Math.min(AHEAD_PIXELS, Math.max(SMALLEST_CELL, 2 * gap)) };
}
