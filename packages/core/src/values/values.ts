import type { Expression, Field, LogicReference, Reference, Selection, Source, Span, Target } from "@tagcade/model";
import { compileExpression, type LogicCompiler, type Value } from "../definition/compile-expression.js";
import { byRole } from "../definition/names.js";
import { damaged } from "../errors/errors.js";
import type { Objects } from "../objects/objects.js";
import { POINTER } from "../state/header.js";
import { type Access, PROPERTY_ACCESS } from "./properties.js";

/** Why the running commands run. */
export interface Cause {
  /** In a touch rule, the object touched, and otherwise -1. */
  other: number;
  /** In a rule, the side of the acting object that touched. */
  side: number;
}

/** Where an expression stands. */
export interface Scope {
  /** An object of the role that it belongs to, or -1 in a state or a routine. */
  readonly sample: number;
  readonly source: Source;
  /** Compiles an expression in the same frame of slots. It reports nothing, and may give any number. */
  read(expression: Expression): Value;
}

/** Gives some runs of objects, in order. */
export type Select = (self: number) => readonly Span[];

/** Is given one value of a target, as an access and what to pass to that. */
export type Visit = (access: Access | undefined, object: number, amount: number) => void;

/** Visits each value that a target stands for, and hands `amount` on. */
export type Reach = (self: number, visit: Visit, amount: number) => void;

/** A compiler for each kind of node that a feature knows. */
type ByOp<Node extends { readonly op: string }, Compiled> = {
  [Op in Node["op"]]?: (node: Node & { readonly op: Op }, scope: Scope) => Compiled;
};

function compileBy<Node extends { readonly op: string }, Compiled>(
  table: ByOp<Node, Compiled>,
  node: NoInfer<Node>,
  scope: Scope,
): Compiled {
  const compile = table[node.op as Node["op"]];
  if (!compile) throw damaged("definition", `it has nothing that "${node.op}" could read`);
  return compile(node, scope);
}

/** Turns the names in commands and expressions into what reads and writes them. The state must be sealed by then. */
export class Values {
  readonly cause: Cause = { other: -1, side: 0 };
  // What features add, as they start.
  readonly readers: ByOp<LogicReference, Value> = {};
  readonly targets: ByOp<Target, Reach> = {};
  /** Further properties. A feature adds only those that the definition lists. */
  readonly properties = new Map<string, Access>();
  /** Gives what is told of each `<set>`, `<inc>` and `<dec>` of a target, if anything is. */
  watchChanges: ((target: Target) => ((object: number) => void) | undefined) | undefined;
  compileLogic: LogicCompiler | undefined;
  compileSelection: ((selection: Selection, scope: Scope) => Select) | undefined;
  /** Compiles something that has a frame of slots to itself. */
  enclose = <T>(compile: () => (self: number) => T): ((self: number) => T) => compile();
  /** Runs something that is no part of a frame, so that its work does not count toward one. */
  apart: (work: () => void) => void = (work) => work();
  /** Works out a live value within that. One that passes the limit on work is reported, and is NaN. */
  tryLive: (value: Value, self: number, source: Source) => number = (value, self) => value(self);
  readonly #objects: Objects;

  constructor(objects: Objects) {
    this.#objects = objects;
  }

  /** The variable of that name, or else the property, of objects with the role of `sample`. */
  accessOf(sample: number, name: string): Access | undefined {
    const { state, variables, names } = this.#objects;
    const { slots } = state;
    const { places } = variables;
    const index = names.variableOf(sample, name);
    if (index < 0) {
      const isProperty = Object.hasOwn(PROPERTY_ACCESS, name) && !names.lacksProperty(name);
      return isProperty ? PROPERTY_ACCESS[name as Field]?.(this.#objects) : this.properties.get(name);
    }
    return {
      read: (object) => slots[places[object] + index],
      write(object, value) {
        slots[places[object] + index] = value + 0;
      },
    };
  }

  /** The same for objects whose roles are known only as the game plays. */
  accessOfAny(name: string): (object: number) => Access | undefined {
    const { roleOf } = this.#objects.names;
    const known: (Access | false)[] = [];
    return (object) => {
      known[roleOf[object]] ??= this.accessOf(object, name) ?? false;
      return known[roleOf[object]] || undefined;
    };
  }

  /** The named value of the object being touched. One that lacks it is reported at `source`. */
  accessOfOther(name: string, source: Source): () => Access | undefined {
    const { definition, events } = this.#objects;
    const { cause } = this;
    const accessOf = this.accessOfAny(name);
    return () => {
      const access = accessOf(cause.other);
      if (access) return access;
      const lack = `"${definition.objects[cause.other].name}" has no variable "${name}"`;
      events.warn("missing-variable", `${lack}, so this was skipped; narrow the rule with class or object`, source);
      return undefined;
    };
  }

  /** A global, which is the same whatever the object. */
  accessOfGlobal(name: string): Required<Pick<Access, "read" | "write">> {
    const { state, variables, names } = this.#objects;
    const { slots } = state;
    const slot = variables.globals + names.global(name);
    return {
      read: () => slots[slot],
      write(_, value) {
        slots[slot] = value + 0;
      },
    };
  }

  /** The objects that a command's `object` selects when `self` runs it. With no name, that is `self`. */
  selector(name: string | undefined): Select {
    const { names } = this.#objects;
    const { cause } = this;
    if (name === undefined || name === "self") return (self) => [{ start: self, end: self + 1 }];
    if (names.meansOther(name)) return () => [{ start: cause.other, end: cause.other + 1 }];
    const spans = [names.span(name)];
    return () => spans;
  }

  /**
   * Compiles an expression over live values, for objects with the role of `sample`.
   * A result that is not finite is reported at `source`, and given as NaN so that the caller skips its work.
   */
  compile(expression: Expression, sample: number, source: Source): Value {
    return this.enclose(() => this.compileInFrame(expression, sample, source));
  }

  /** Compiles the `if` of a rule, an input or a timer. One that is not finite is false. */
  compileGuard(
    { if: test, source }: { readonly if?: Expression; readonly source: Source },
    sample: number,
  ): ((self: number) => boolean) | undefined {
    if (test === undefined) return undefined;
    const value = this.compile(test, sample, source);
    return (self) => Boolean(value(self));
  }

  /** As `compile`, for an expression that shares the frame of slots which is being compiled. */
  compileInFrame(expression: Expression, sample: number, source: Source): Value {
    const { events } = this.#objects;
    const value = this.scopeOf(sample, source).read(expression);
    if (typeof expression === "number") return value;
    return (self) => {
      const result = value(self);
      if (Number.isFinite(result)) return result + 0;
      events.warnNotFinite(source);
      return Number.NaN;
    };
  }

  scopeOf(sample: number, source: Source): Scope {
    const { random } = this.#objects.state;
    const scope: Scope = {
      sample,
      source,
      read: (expression) =>
        compileExpression(expression, random, (name) => this.#compileReference(name, scope), this.compileLogic),
    };
    return scope;
  }

  /** Compiles what a command changes. */
  compileTarget(target: Target, scope: Scope): Reach {
    const { names } = this.#objects;
    if (target.op !== "global" && target.op !== "object") return compileBy<Target, Reach>(this.targets, target, scope);
    if (target.op === "global" || target.owner === "self") {
      const access =
        target.op === "global" ? this.accessOfGlobal(target.name) : this.accessOf(scope.sample, target.name);
      return (self, visit, amount) => visit(access, self, amount);
    }
    if (names.meansOther(target.owner)) {
      const access = this.accessOfOther(target.name, scope.source);
      return (_, visit, amount) => visit(access(), this.cause.other, amount);
    }
    const runs = byRole(names, names.span(target.owner), (object) => this.accessOf(object, target.name));
    return (_, visit, amount) => {
      for (const { start, end, found } of runs)
        for (let object = start; object < end; object++) visit(found, object, amount);
    };
  }

  #compileReference(reference: Reference, scope: Scope): Value {
    const { sample, source } = scope;
    const { state, starts, names } = this.#objects;
    const { cause } = this;
    if (reference.op === "pointer") {
      const at = POINTER + (reference.axis === "x" ? 0 : 1);
      return () => state.header[at];
    }
    if (reference.op === "global") return this.accessOfGlobal(reference.name).read;
    if (reference.op === "draw") return () => state.slots[starts.places.shared + reference.index];
    if (reference.op !== "object") return compileBy<LogicReference, Value>(this.readers, reference, scope);
    const { owner, name } = reference;
    if (names.meansOther(owner)) {
      const access = this.accessOfOther(name, source);
      return () => access()?.read(cause.other) ?? Number.NaN;
    }
    const object = names.owner(owner, sample);
    const read = this.accessOf(object, name)?.read;
    if (!read) throw damaged("definition", `it has no value "${owner}.${name}"`);
    return owner === "self" ? read : () => read(object);
  }
}
