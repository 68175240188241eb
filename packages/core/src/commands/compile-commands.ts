import type { Command, CommandValues } from "@tagcade/model";
import { compileValue } from "./compile-value.js";
import { compilePluginCommand } from "./plugin-verb.js";
import type { Run } from "./program.js";
import { hasVerb } from "./uses-verb.js";
import type { Site, VerbContext, Verbs } from "./verb.js";
import { branch } from "./verbs/branch.js";
import { changeVerbs } from "./verbs/change.js";
import { contactVerbs } from "./verbs/contact.js";
import { heldVerbs } from "./verbs/held.js";
import { leapVerbs } from "./verbs/leap.js";
import { objectVerbs } from "./verbs/object.js";
import { poolVerbs } from "./verbs/pool.js";
import { stateVerbs } from "./verbs/state.js";
import { steer } from "./verbs/steer.js";
import { tell } from "./verbs/tell.js";

const BUILT_IN: Verbs<keyof CommandValues> = {
  ...changeVerbs,
  ...contactVerbs,
  ...heldVerbs,
  ...leapVerbs,
  ...objectVerbs,
  ...poolVerbs,
  ...stateVerbs,
  tell,
  if: branch,
  steer,
};

const VERBS = new Map<string, (value: never, context: VerbContext) => Run>(Object.entries(BUILT_IN));

export const isBuiltInVerb = (type: string): boolean => VERBS.has(type);

/** Compiles a list of commands or, with `only`, just those with one of those verbs. */
export function compileCommands(site: Site, commands: readonly Command[], only?: readonly string[]): Run {
  const runs = commands
    .filter((command) => !only || hasVerb([command], ...only))
    .map((command) => compileCommand(site, command, only));
  if (runs.length === 1) return runs[0];
  return (self) => {
    for (let index = 0; index < runs.length; index++) runs[index](self);
  };
}

function compileCommand(site: Site, command: Command, only: readonly string[] | undefined): Run {
  const { type, value, source } = command;
  const context: VerbContext = {
    ...site,
    source,
    compile: (expression) => compileValue(site.sim, expression, site.sample, source),
    compileCommands: (commands) => compileCommands(site, commands, only),
  };
  return VERBS.get(type)?.(value as never, context) ?? compilePluginCommand(command, context);
}
