import type { Command, Expression } from "@tagcade/model";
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
  // What features add, as they start.
  /** Plug-ins' verbs, which outrank any other of the same name. */
  readonly ofPlugins = new Map<string, Handler>();
  /** Compiles each built-in command, by way of what compiles it plainly. */
  around: ((command: Command, context: VerbContext, plain: (context: VerbContext) => Run) => Run) | undefined;
  /** Makes one run of those of a list. */
  join: ((runs: readonly Run[], commands: readonly Command[], site: Site) => Run) | undefined;
  /** Puts values that are set at once in the order in which they are. */
  inOrder = <T extends { readonly name: string }>(assigned: readonly T[]): readonly T[] => assigned;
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

  /** Compiles a list of commands that stands by itself or, with `only`, just those with some verbs. */
  compile(site: Site, commands: readonly Command[], ...only: VerbName[]): Run {
    return this.#values.enclose(() => this.compileInFrame(site, commands, only));
  }

  /** The same for a list that shares the frame of slots which is being compiled. */
  compileInFrame(site: Site, commands: readonly Command[], only: readonly VerbName[] = []): Run {
    const kept = only.length > 0 ? narrow(commands, only) : commands;
    const tags: Command[][] = [];
    for (const command of kept) if (!isJoined(command) || !tags.at(-1)?.push(command)) tags.push([command]);
    const plain = tags.map((tag) =>
      tag.length > 1 ? this.#compileJoined(site, tag) : this.#compileOne(tag[0], this.contextOf(site, tag[0], only)),
    );
    const runs = site.wrap ? plain.map(site.wrap) : plain;
    if (this.join) return this.join(runs, kept, site);
    if (runs.length === 1) return runs[0];
    return (self) => {
      for (let index = 0; index < runs.length; index++) runs[index](self);
    };
  }

  /** What the verb of a command is given. */
  contextOf(site: Site, command: Command, only: readonly VerbName[] = []): VerbContext {
    const values = this.#values;
    const scope = values.scopeOf(site.sample, command.source);
    return {
      ...site,
      ...scope,
      compile: (expression) => values.compileInFrame(expression, site.sample, command.source),
      select(name = "self") {
        const given = "selections" in command && command.selections;
        const selection = given && Object.hasOwn(given, name) ? given[name] : { by: "name" as const, name };
        return values.compileSelection?.(selection, scope) ?? values.selector(name);
      },
      compileCommands: (commands) => this.compileInFrame(site, commands, only),
    };
  }

  /** The assignments of one tag. Every amount is worked out first, and one that is not finite skips only its own. */
  #compileJoined(site: Site, commands: readonly Command[]): Run {
    const values: Value[] = [];
    const amounts: number[] = [];
    const compiled = commands.map((command) => {
      const context = this.contextOf(site, command);
      const compile = (expression: Expression): Value => {
        const at = values.push(context.compile(expression)) - 1;
        return () => amounts[at];
      };
      return { name: Object(command.value).variable.name, run: this.#compileOne(command, { ...context, compile }) };
    });
    const runs = this.inOrder(compiled).map(({ run }) => run);
    return (self) => {
      for (let at = 0; at < values.length; at++) amounts[at] = values[at](self);
      for (const run of runs) run(self);
    };
  }

  #compileOne(command: Command, given: VerbContext): Run {
    const { type, value, source } = command;
    const own = this.ofPlugins.get(type);
    if (own) return own(value as never, given);
    const handler = this.#verbs.get(type);
    if (!handler) throw missingPlugin(type, source);
    const compile = (context: VerbContext): Run => {
      let run = handler(value as never, context);
      for (const [name, refine] of this.#refinements) if (name === type) run = refine(value as never, context, run);
      return run;
    };
    return this.around ? this.around(command, given, compile) : compile(given);
  }
}

/** The commands that lead to one of some verbs and do nothing else, with the locals that they may read. */
function narrow(commands: readonly Command[], only: readonly VerbName[]): Command[] {
  const leads = (command: Command): boolean => {
    const { object, while: test } = Object(command.value);
    if (command.type === "spawn" || (command.type === "repeat" && test !== undefined)) return false;
    return hasVerb([command], ...only) && !(command.type === "move" && object !== undefined);
  };
  return commands.some(leads) ? commands.filter((each) => leads(each) || each.type === "let") : [];
}
