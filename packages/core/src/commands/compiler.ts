import type { Command } from "@tagcade/model";
import type { Value } from "../definition/compile-expression.js";
import { hasVerb, isJoined } from "../definition/uses.js";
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
    const tags: Command[][] = [];
    for (const command of commands.filter((each) => !only || hasVerb([each], only)))
      if (!isJoined(command) || !tags.at(-1)?.push(command)) tags.push([command]);
    const runs = tags.map((tag) =>
      tag.length === 1 ? this.#compileOne(site, tag[0], only) : this.#compileJoined(site, tag),
    );
    if (runs.length === 1) return runs[0];
    return (self) => {
      for (let index = 0; index < runs.length; index++) runs[index](self);
    };
  }

  /** The assignments of one tag. Every amount is worked out first, and one that is not finite skips only its own. */
  #compileJoined(site: Site, commands: readonly Command[]): Run {
    const values: Value[] = [];
    const amounts: number[] = [];
    const runs = commands.map((command) =>
      this.#compileOne(site, command, undefined, (value) => {
        const at = values.push(value) - 1;
        return () => amounts[at];
      }),
    );
    return (self) => {
      for (let at = 0; at < values.length; at++) amounts[at] = values[at](self);
      for (const run of runs) run(self);
    };
  }

  /** The command reads each of its values through `wrap`. */
  #compileOne(
    site: Site,
    { type, value, source }: Command,
    only: VerbName | undefined,
    wrap = (read: Value): Value => read,
  ): Run {
    const handler = this.#verbs.get(type);
    if (!handler) throw missingPlugin(type, source);
    const context: VerbContext = {
      ...site,
      source,
      compile: (expression) => wrap(this.#values.compile(expression, site.sample, source)),
      select: (name) => this.#values.selector(name),
      compileCommands: (commands) => this.compile(site, commands, only),
    };
    let run = handler(value as never, context);
    for (const [name, refine] of this.#refinements) if (name === type) run = refine(value as never, context, run);
    return run;
  }
}
