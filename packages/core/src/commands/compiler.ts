import type { Command } from "@tagcade/model";
import { hasVerb } from "../definition/uses.js";
import { missingPlugin } from "../errors/plugin-handlers.js";
import type { Values } from "../values/values.js";
import type { Refinements, Run, Site, VerbContext, VerbName } from "./verb.js";

/** A handler of any verb. The table that it is in says which value it takes. */
type Handler = (value: never, context: VerbContext) => Run;
type Refinement = (value: never, context: VerbContext, plain: Run) => Run;

/** Turns commands into closures, so that no frame looks a name up. */
export class Compiler {
  readonly #values: Values;
  readonly #verbs = new Map<string, Handler>();
  readonly #refinements: [string, Refinement][] = [];

  constructor(values: Values) {
    this.#values = values;
  }

  add(verbs: Readonly<Record<string, Handler>> = {}, refinements: Refinements = {}): void {
    for (const [name, handler] of Object.entries(verbs)) this.#verbs.set(name, handler);
    this.#refinements.push(...Object.entries(refinements));
  }

  /** Compiles a list of commands or, with `only`, just those with that verb. */
  compile(site: Site, commands: readonly Command[], only?: VerbName): Run {
    const runs = commands
      .filter((command) => !only || hasVerb([command], only))
      .map((command) => this.#compileOne(site, command, only));
    if (runs.length === 1) return runs[0];
    return (self) => {
      for (let index = 0; index < runs.length; index++) runs[index](self);
    };
  }

  #compileOne(site: Site, { type, value, source }: Command, only: VerbName | undefined): Run {
    const handler = this.#verbs.get(type);
    if (!handler) throw missingPlugin(type, source);
    const context: VerbContext = {
      ...site,
      source,
      compile: (expression) => this.#values.compile(expression, site.sample, source),
      select: (name) => this.#values.selector(name),
      compileCommands: (commands) => this.compile(site, commands, only),
    };
    let run = handler(value as never, context);
    for (const [name, refine] of this.#refinements) if (name === type) run = refine(value as never, context, run);
    return run;
  }
}
