import type { GameDefinition, ObjectDefinition } from "@tagcade/model";
import { quote } from "../diagnostics/wording.js";
import { SELF } from "../expressions/written.js";
import type { ObjectNames } from "../groups/object-names.js";
import type { Scope } from "../names/scope.js";
import { among, createObjectSets, type ObjectSet, type ObjectSets, type Test } from "./object-sets.js";
import { commandsOf, type Script, scriptsOf, uses } from "./scripts.js";

export type Surveyed = Pick<GameDefinition, "window" | "objects" | "roles" | "states" | "routines" | "levels">;

/** What a sound game's commands can do to its objects, whatever the order in which they come to run. */
export interface Survey extends ObjectSets {
  readonly game: Surveyed;
  readonly scripts: readonly Script[];
  /** The objects that an `object` attribute may mean in a script. Left out, it means those that have the script. */
  meant(name: string | undefined, script: Script): ObjectSet;
  /** Whether the name means something else each time: the object that is acting, or the one touched. */
  isRelative(name: string): boolean;
  /** The scripts that trigger an action of this name, of any object. */
  triggersOf(action: string): readonly Script[];
  readonly canDie: Test;
}

export const startsOutOfPlay: Test = ({ hidden, class: kind }) => hidden || kind === "projectile";

/** An object by the name that its author knows best. */
export const nameFor = ({ name, grid }: ObjectDefinition): string => quote(grid ?? name);

export function createSurvey(game: Surveyed, names: ObjectNames, { isOther }: Scope): Survey {
  const sets = createObjectSets(game.objects, names);
  const scripts = scriptsOf(game);
  const triggers = new Map<string, Script[]>();
  for (const script of scripts) {
    for (const { value } of commandsOf(script, "trigger")) {
      if (!triggers.get(value.action)?.push(script)) triggers.set(value.action, [script]);
    }
  }
  return {
    ...sets,
    game,
    scripts,
    meant(name = SELF, { roles, rule = {} }) {
      if (name === SELF) return sets.ofRoles(roles);
      return sets.selected(isOther(name) ? rule : { object: name });
    },
    isRelative: (name) => name === SELF || isOther(name),
    triggersOf: (action) => triggers.get(action) ?? [],
    canDie: among(() => scripts.filter((script) => uses(script, "die")).map(({ roles }) => sets.ofRoles(roles))),
  };
}

/** The objects that commands of these kinds name, in the scripts that pass. */
export function targetsOf(
  { scripts, meant }: Survey,
  types: readonly ("fire" | "release" | "reveal" | "reset")[],
  passes: (script: Script, name: string) => boolean = () => true,
): Test {
  return among(() =>
    scripts.flatMap((script) =>
      commandsOf(script, ...types).flatMap(({ value: { object } }) =>
        object !== undefined && passes(script, object) ? [meant(object, script)] : [],
      ),
    ),
  );
}
