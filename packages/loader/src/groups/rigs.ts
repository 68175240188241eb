import type { TreeNode } from "@tagcade/model";
import type { Faults } from "../diagnostics/damage.js";
import { SELF } from "../expressions/written.js";
import type { Budget } from "../limits/budget.js";
import type { Pictures } from "../pictures/pictures.js";
import { type DefinedRig, defineRig, type Makers } from "../rig/define-rig.js";
import { nameIn } from "../rig/properties.js";
import { type Draft, subject } from "./draft.js";
import type { Traits } from "./inherit.js";

/** The puppets of one game. Objects with the same puppet and the same actors share a rig. */
export interface Rigs {
  readonly list: readonly DefinedRig[];
  /** For the object `name`. -1 if there is no puppet, which has been reported. */
  indexOf(puppet: TreeNode | undefined, name: string, traits: Traits): number;
  of(draft: Draft): DefinedRig | undefined;
  /** Refuses the actors of objects that are no puppets. */
  checkActors(drafts: readonly Draft[]): void;
}

export function createRigs(pictures: Pictures, makers: Makers, faults: Faults, budget: Budget): Rigs {
  const list: DefinedRig[] = [];
  /** By the actors, then by the puppet's children, which the includes of one file share. */
  const indexes = new Map<readonly TreeNode[], Map<readonly TreeNode[], number>>();
  return {
    list,
    indexOf(puppet, name, { actors, groups }) {
      if (!puppet || faults.damage.nodes.has(puppet)) return -1;
      const known = indexes.get(actors) ?? new Map<readonly TreeNode[], number>();
      indexes.set(actors, known);
      if (!known.has(puppet.children)) {
        const names = [SELF, name, ...groups, nameIn(puppet, faults) ?? SELF];
        const made = defineRig(
          { ...puppet, children: [...puppet.children, ...actors] },
          names,
          pictures,
          makers,
          faults,
        );
        const steps = actors
          .flatMap(({ children }) => children)
          .reduce((sum, { children }) => sum + children.length, 0);
        budget.spend(made.rig.parts.length + steps, puppet.source);
        known.set(puppet.children, list.push(made) - 1);
      }
      return known.get(puppet.children) ?? -1;
    },
    of({ looks }) {
      const sprite = looks.first?.sprite;
      return sprite?.kind === "puppet" ? list[sprite.rig] : undefined;
    },
    checkActors(drafts) {
      for (const draft of drafts) {
        const [actor] = draft.traits.actors;
        if (!actor || mayBePuppet(draft)) continue;
        const message = (): string => `${subject(draft, actor)} has an <actor>, and no <puppet> sprite for it to move`;
        faults.report.add("conflicting-parts", actor.source, message);
      }
    },
  };
}

/** Whether it is one, or a fault may be why it is not. */
export function mayBePuppet({ body, looks }: Draft): boolean {
  return body.damaged || !looks.first || looks.list.some(({ sprite }) => sprite.kind === "puppet");
}
