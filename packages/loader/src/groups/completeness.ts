import type { TreeNode } from "@tagcade/model";
import type { Report } from "../diagnostics/report.js";
import { figure, list, quote, tagged } from "../diagnostics/wording.js";
import { type Draft, giverOf, groupWords } from "./draft.js";
import type { Shape } from "./shapes.js";

type Holder = Pick<Draft, "name" | "node" | "body" | "traits" | "looks">;

interface MissingPart {
  readonly holder: Holder;
  readonly part: string;
  readonly shape: Shape | undefined;
}

/** A member must be as complete as an object. A part that every member of a group lacks is one error, at the group. */
export interface Completeness {
  check(holder: Holder): void;
  /** Call once the group's members have been checked, with what `open` gave before them. */
  closeGroup(group: TreeNode, opened: Mark): void;
  open(): Mark;
  report(report: Report): void;
}

interface Mark {
  readonly holders: number;
  readonly missing: number;
}

export function createCompleteness(isShort: boolean): Completeness {
  let holders = 0;
  /** One at a group stands for `count` members. */
  const missing: (MissingPart & { at: TreeNode; count: number })[] = [];
  return {
    check(holder) {
      holders++;
      eachMissing(holder, isShort, (part, shape) => missing.push({ holder, part, shape, at: holder.node, count: 1 }));
    },
    open: () => ({ holders, missing: missing.length }),
    closeGroup(group, opened) {
      const members = holders - opened.holders;
      const inside = missing.splice(opened.missing);
      const counts = new Map<string, number>();
      for (const { part, count } of inside) counts.set(part, (counts.get(part) ?? 0) + count);
      for (const each of inside) {
        const count = counts.get(each.part);
        if (count === undefined) continue;
        const shared = count >= members && (members > 1 || each.part.includes("<collisions>"));
        missing.push(shared ? { ...each, at: group, count: members } : each);
        if (shared) counts.delete(each.part);
      }
    },
    report(report) {
      for (const each of missing) {
        const { source } = each.shape && each.at.tag === "object" ? each.shape.node : each.at;
        report.add("incomplete-object", source, () => explain(each, each.at, each.count), each.part);
      }
    },
  };
}

function eachMissing(
  { body, traits, looks }: Holder,
  isShort: boolean,
  found: (part: string, shape?: Shape) => void,
): void {
  const halves = (tag: string, x: unknown, y: unknown): void => {
    if (!x || !y) found(x || y ? `<${x ? "y" : "x"}> in its <${tag}>` : `<${tag}>`);
  };
  if (!body.damaged && isShort) {
    if (looks.list.length === 0) found("shape");
    if (!body.x !== !body.y) found(`${body.x ? "y" : "x"}, the other half of its position`);
  } else if (!body.damaged) {
    if (looks.list.length === 0) found("<sprite>");
    halves("position", body.x, body.y);
    halves("velocity", body.vx, body.vy);
  }
  // One is enough to fail the load, and a group may have many sprites as well as many members.
  for (const { shape, field } of looks.lacks.length > 0 ? looks.lacks.slice(0, 4) : looks.lacks) {
    found(`${isShort ? field.replace(/[<>]/g, "") : field} in its ${tagged(shape.node.tag)}`, shape);
  }
  if (traits.damaged || body.damaged || isShort) return;
  if (traits.acceleration) halves("acceleration", traits.acceleration.x, traits.acceleration.y);
  if (!traits.enabled) found(traits.collisions ? "<enabled> in its <collisions>" : "<collisions>");
}

function explain({ holder, part, shape }: MissingPart, at: TreeNode, count: number): string {
  const { name, traits } = holder;
  const innermost = traits.chain.at(-1);
  if (!innermost) return `the object ${quote(name)} has no ${part}`;
  const who =
    count > 1 ? `the member ${quote(name)} and ${figure(count - 1)} more have` : `the member ${quote(name)} has`;
  const replaced = shape?.replaced && giverOf(shape.replaced, traits.chain);
  if (shape?.replaced && replaced) {
    const old = `${tagged(shape.replaced.tag)} inherited from ${groupWords(replaced, traits)}`;
    return `${who} no ${part}, which must be whole since it replaces the ${old}`;
  }
  const fix = at.tag === "group" ? "give it in this group" : "give it here or in the group";
  return `${who} no ${part}; ${quote(name)} inherits ${inheritance(holder) || `nothing from ${groupWords(innermost, traits)}`}; ${fix}`;
}

function inheritance({ body, traits }: Holder): string {
  const parts = Object.entries({
    sprite: [...body.appearance.shapes.values()][0]?.node,
    "position x": body.x,
    "position y": body.y,
    "velocity x": body.vx,
    "velocity y": body.vy,
    collisions: traits.collisions,
  }).map(([label, part]) => ({ label, giver: part && giverOf(part, traits.chain) }));
  const gifts = traits.chain.flatMap((group) => {
    const labels = parts.filter(({ giver }) => giver === group).map(({ label }) => label);
    const joined = labels
      .join("|")
      .replace(/(\w+) x\|\1 y/g, "$1")
      .split("|");
    return labels.length > 0 ? [`${list(joined, "and")} from ${groupWords(group, traits)}`] : [];
  });
  return gifts.join(", and ");
}
