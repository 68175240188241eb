import type { Expression, TreeNode } from "@tagcade/model";
import { type Field, PROPERTIES, type PropertyWord } from "@tagcade/model";
import type { Report } from "../diagnostics/report.js";
import { quote } from "../diagnostics/wording.js";
import { IT, SELF } from "../expressions/written.js";
import { type Draft, subject } from "../groups/draft.js";
import { type Needs, refuseOther, refuseSelf } from "../values/needs.js";
import type { ExpandedGame } from "./expanded-game.js";
import { demandOf, demandOfSelf } from "./references.js";
import { readNaming } from "./select.js";

/** What `inc`, `dec` or `set` changes. */
export function bindTarget(name: string, at: TreeNode, needs: Needs | undefined, game: ExpandedGame): Expression {
  const { scope, report } = game;
  const refuse = (): number => refuseChange(name, at, report);
  const written = readNaming(name, at, game);
  const [first = ""] = name.split(".");
  const isOfLogic =
    typeof written === "number" ||
    written.op !== "name" ||
    (scope.isShort &&
      (first === IT || game.locals.number(name) || game.locals.object(first) || (first === SELF && needs?.selfUses)));
  const target = isOfLogic
    ? game.live({ ...at, tag: "" }, needs, written)
    : scope.bind(name, at, () => game.locals.names());
  if (typeof target === "number") return Number.isNaN(target) ? target : refuse();
  if (target.op === "global" || target.op === "local" || target.op === "item") return target;
  if (target.op === "part") return checkWritable(target.name, undefined, name, at, game) ? target : Number.NaN;
  if (target.op !== "object") return refuse();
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

function refuseChange(name: string, at: TreeNode, report: Report): number {
  report.add("unknown-variable", at.source, `${quote(name)} is not a variable: it can be read, but not changed`, name);
  return Number.NaN;
}

/** False, with an error, if it is a property that cannot be changed, and a variable of none of these objects. */
export function checkWritable(
  name: string,
  drafts: Iterable<Draft> | undefined,
  written: string,
  at: TreeNode,
  { scope, report }: ExpandedGame,
): boolean {
  const isWritable = !scope.isField(name) || PROPERTIES[name as Field].isWritable || scope.someHas(drafts, name);
  if (!isWritable) refuseChange(written, at, report);
  return isWritable;
}

export function demandHeading(draft: Draft, at: TreeNode, { report }: ExpandedGame): void {
  if (draft.traits.heading || draft.traits.damaged) return;
  const message = (): string =>
    `${subject(draft, at)} has no <heading>, which this <${at.type}> needs; add <heading>0</heading>`;
  report.add("missing-heading", at.source, message);
}
