import type { TreeNode } from "@tagcade/model";
import type { Code } from "../diagnostics/codes.js";
import { didYouMean } from "../diagnostics/suggest.js";
import { quote } from "../diagnostics/wording.js";
import { SELF } from "../expressions/written.js";
import { type Draft, subject } from "../groups/draft.js";
import { type Needs, refuseOther, refuseSelf } from "../values/needs.js";
import type { ExpandedGame } from "./expanded-game.js";

// Checks on the names in attributes. An attribute that is undefined has been reported as missing or faulty.

export function checkDeclared(
  what: "state" | "sound" | "key set" | "routine",
  name: string | undefined,
  declared: ReadonlyMap<string, unknown>,
  at: TreeNode,
  { report, damage }: ExpandedGame,
): void {
  if (name === undefined || declared.has(name) || damage.names.has(name)) return;
  const code = what === "key set" ? "unknown-key-set" : (`unknown-${what}` as const);
  report.add(
    code,
    at.source,
    () => `there is no ${what} named ${quote(name)}${didYouMean(name, () => declared.keys())}`,
    name,
  );
}

/** The objects that a command's `object` selects. Undefined if it is `self` or `other`, or faulty. */
export function selectFor(
  name: string | undefined,
  at: TreeNode,
  needs: Needs | undefined,
  game: ExpandedGame,
): Iterable<Draft> | undefined {
  if (name === SELF && !needs) refuseSelf(name, at, game.report);
  if (name !== undefined && game.scope.isOther(name)) {
    if (!needs?.touches) refuseOther(name, at, game.report);
    return undefined;
  }
  return name === undefined || name === SELF ? undefined : game.scope.select(name, at);
}

type Possession = "variable" | "action" | "sprite";

const POSSESSIONS: Readonly<Record<Possession, (draft: Draft) => ReadonlyMap<string, unknown>>> = {
  variable: ({ traits }) => traits.variables,
  action: ({ traits }) => traits.actions,
  sprite: ({ looks }) => looks.names,
};

/** One name that objects must have, where it is asked for, and the word that the caret should point at. */
export interface Demand {
  readonly what: Possession;
  readonly name: string;
  readonly at: TreeNode;
  readonly near?: string;
}

function has(draft: Draft, { what, name }: Demand): boolean {
  const damaged = what === "sprite" ? draft.body.damaged : draft.traits.damaged;
  return damaged || POSSESSIONS[what](draft).has(name);
}

function refuse(
  draft: Draft,
  { what, name, at, near = name }: Demand,
  start: () => string,
  { report }: ExpandedGame,
): void {
  const code: Code = `unknown-${what}`;
  const known = (): string[] => [...POSSESSIONS[what](draft).keys()].filter((each) => each !== "");
  report.add(code, at.source, () => `${start()} ${what} ${quote(name)}${didYouMean(name, known)}`, near);
}

/** The object that is acting must have it. */
export function demandOfSelf(demand: Demand, needs: Needs, game: ExpandedGame): void {
  needs[demand.what === "sprite" ? "looks" : "traits"].push((draft) => {
    if (!has(draft, demand)) refuse(draft, demand, () => `${subject(draft, demand.at)} has no`, game);
  });
}

/** Every one, or some one, of the objects must have it. `selector` is how the file chose them, such as `"lane"`. */
export function demandOf(
  quantity: "every" | "some",
  drafts: Iterable<Draft>,
  selector: string,
  demand: Demand,
  game: ExpandedGame,
): void {
  const question = JSON.stringify([quantity, selector, demand.what, demand.name]);
  if (game.answered.has(question)) return;
  let lacking: Draft | undefined;
  for (const draft of drafts) {
    if (has(draft, demand) === (quantity === "some")) {
      lacking = quantity === "some" ? undefined : draft;
      break;
    }
    if (quantity === "some") lacking ??= draft;
  }
  if (!lacking) return void game.answered.add(question);
  const name = quote(lacking.name);
  const ofSeveral = quantity === "some" ? `no object of ${selector} has the` : `${name}, one of ${selector}, has no`;
  refuse(lacking, demand, () => (name === selector ? `${name} has no` : ofSeveral), game);
}
