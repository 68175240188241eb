import type { Expression, TreeNode } from "@tagcade/model";
import { type Field, PROPERTIES, type PropertyWord } from "@tagcade/model";
import { quote } from "../diagnostics/wording.js";
import { SELF } from "../expressions/written.js";
import { type Draft, subject } from "../groups/draft.js";
import { type Needs, refuseOther, refuseSelf } from "../values/live.js";
import type { ExpandedGame } from "./expanded-game.js";
import { demandOf, demandOfSelf } from "./references.js";

/** What `inc`, `dec` or `set` changes. */
export function bindTarget(name: string, at: TreeNode, needs: Needs | undefined, game: ExpandedGame): Expression {
  const { scope, report } = game;
  const target = scope.bind(name, at);
  const refuse = (): number => {
    report.add(
      "unknown-variable",
      at.source,
      `${quote(name)} is not a variable: it can be read, but not changed`,
      name,
    );
    return Number.NaN;
  };
  if (typeof target === "number" || target.op === "pointer") return Number.isNaN(target) ? target : refuse();
  if (target.op === "global") return target;
  const { owner, name: field } = target;
  const property: PropertyWord | undefined = scope.isField(field) ? PROPERTIES[field as Field] : undefined;
  if (owner === SELF && !needs) return refuseSelf(name, at, report);
  if (scope.isOther(owner)) {
    if (!needs?.touches) return refuseOther(name, at, report);
    return property && !property.isWritable && !scope.hasVariable(field) ? refuse() : target;
  }
  const own = owner === SELF ? needs : undefined;
  const selected = own ? [] : (scope.select(owner, at) ?? []);
  if (property?.needsShort) own?.traits.push((draft) => scope.checkOwn(draft, field, at));
  if (!property) {
    const demand = { what: "variable", name: field, at, near: name } as const;
    if (own) demandOfSelf(demand, own, game);
    else demandOf("some", selected, quote(owner), demand, game);
  } else if (!property.isWritable || property.needs) {
    const check = (draft: Draft): void => {
      if (draft.traits.damaged || draft.traits.variables.has(field)) return;
      if (property.needs === "heading") demandHeading(draft, at, game);
      else refuse();
    };
    own?.traits.push(check);
    for (const draft of selected) {
      check(draft);
      // Past the first, an object that lacks a variable is passed over. One that lacks a heading would be turned.
      if (draft.traits.variables.has(field) || !property.needs) break;
    }
  }
  return target;
}

export function demandHeading(draft: Draft, at: TreeNode, { report }: ExpandedGame): void {
  if (draft.traits.heading || draft.traits.damaged) return;
  const message = (): string =>
    `${subject(draft, at)} has no <heading>, which this <${at.type}> needs; add <heading>0</heading>`;
  report.add("missing-heading", at.source, message);
}
