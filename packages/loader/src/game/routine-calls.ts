import type { TreeNode } from "@tagcade/model";
import type { Report } from "../diagnostics/report.js";
import { didYouMean } from "../diagnostics/suggest.js";
import { quote } from "../diagnostics/wording.js";
import type { Draft } from "../groups/draft.js";
import type { Traits } from "../groups/inherit.js";
import type { Scope } from "../names/scope.js";
import { byName } from "../tree/declared-names.js";
import { fieldsOf } from "../tree/nodes.js";
import { createNeeds, type Needs } from "../values/needs.js";

/** What is known of the objects that a routine runs as. */
interface Called {
  readonly needs: Needs;
  /** One object of each kind that its `self` can be. */
  readonly selves: Map<Traits, Draft>;
  /** Those that it calls with its own `self`. */
  readonly callees: Set<Called>;
  isCalled: boolean;
  /** Whether its `self` can also be an object that is known only while playing. */
  isOpen: boolean;
}

/** The routines of a game, and who calls each. */
export class RoutineCalls {
  readonly declared: ReadonlyMap<string, TreeNode>;
  readonly #called = new Map<string, Called>();
  readonly #byNeeds = new Map<Needs | undefined, Called>();
  readonly #report: Report;

  constructor(game: TreeNode, report: Report) {
    this.declared = byName(game.children, "routine", report);
    this.#report = report;
    for (const name of this.declared.keys()) {
      const needs = { ...createNeeds(), selfUses: [] };
      const called: Called = { needs, selves: new Map(), callees: new Set(), isCalled: false, isOpen: false };
      this.#called.set(name, called);
      this.#byNeeds.set(needs, called);
    }
  }

  /** Undefined if there is no such routine. */
  takenBy(name: string): readonly string[] | undefined {
    const node = this.declared.get(name);
    return node && (fieldsOf<{ takes: string[] }>(node).takes ?? []);
  }

  needsOf(name: string): Needs | undefined {
    return this.#called.get(name)?.needs;
  }

  /** `needs` are the caller's. `selected` is given for a call that runs as other objects. */
  noteCall(name: string, needs: Needs | undefined, selected?: { readonly drafts: Iterable<Draft> | undefined }): void {
    const called = this.#called.get(name);
    const caller = this.#byNeeds.get(needs);
    if (!called) return;
    if (caller && !selected) return void caller.callees.add(called);
    const add = (draft: Draft): unknown => called.selves.set(draft.traits.shared ?? draft.traits, draft);
    called.isCalled = true;
    called.isOpen ||= selected !== undefined && !selected.drafts;
    if (!selected) needs?.traits.push(add);
    for (const draft of selected?.drafts ?? []) add(draft);
  }

  /** Once every call is noted, refuses a use of `self` that nothing it could be allows. */
  check(scope: Scope): void {
    const waiting = [...this.#called.values()];
    for (let caller = waiting.pop(); caller; caller = waiting.pop()) {
      for (const callee of caller.callees) if (inherit(callee, caller)) waiting.push(callee);
    }
    for (const [name, { needs, selves, isCalled, isOpen }] of this.#called) {
      const drafts = isCalled && !isOpen ? [...selves.values()] : undefined;
      const [only] = drafts?.length === 1 ? drafts : [];
      if (only) for (const need of [...needs.traits, ...needs.looks]) need(only);
      for (const { at, name: value } of needs.selfUses ?? []) {
        if (drafts?.length === 0) {
          const message = `only states call the routine ${quote(name)}, so it has no "self"; name the object, or give the <call> an object="…"`;
          this.#report.add("misplaced-self", at.source, message);
        } else if (value !== undefined && !scope.isField(value) && !scope.someHas(drafts, value)) {
          const fault = `no object that runs the routine ${quote(name)} has the variable ${quote(value)}`;
          this.#report.add(
            "unknown-variable",
            at.source,
            () => fault + didYouMean(value, () => scope.valuesOf(drafts)),
            `self.${value}`,
          );
        }
      }
    }
  }
}

/** False if the callee learns nothing new. */
function inherit(callee: Called, { selves, isCalled, isOpen }: Called): boolean {
  const known = (): number => callee.selves.size + Number(callee.isCalled) + Number(callee.isOpen);
  const before = known();
  for (const [traits, draft] of selves) callee.selves.set(traits, draft);
  callee.isCalled ||= isCalled;
  callee.isOpen ||= isOpen;
  return known() > before;
}
