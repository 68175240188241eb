import type { Expression, Field, Reference, Source, Span } from "@tagcade/model";
import { compileExpression, type Value } from "../definition/compile-expression.js";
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

/** Turns the names in commands and expressions into what reads and writes them. The state must be sealed by then. */
export class Values {
  readonly cause: Cause = { other: -1, side: 0 };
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
      return isProperty ? PROPERTY_ACCESS[name as Field](this.#objects) : undefined;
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
    const known = new Map<number, Access | undefined>();
    return (object) => {
      if (!known.has(roleOf[object])) known.set(roleOf[object], this.accessOf(object, name));
      return known.get(roleOf[object]);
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
  accessOfGlobal(name: string): Required<Access> {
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
  selector(name: string | undefined): (self: number) => Span {
    const { names } = this.#objects;
    const { cause } = this;
    if (name === undefined || name === "self") return (self) => ({ start: self, end: self + 1 });
    if (names.meansOther(name)) return () => ({ start: cause.other, end: cause.other + 1 });
    const span = names.span(name);
    return () => span;
  }

  /**
   * Compiles an expression over live values, for objects with the role of `sample`.
   * A result that is not finite is reported at `source`, and given as NaN so that the caller skips its work.
   */
  compile(expression: Expression, sample: number, source: Source): Value {
    const { state, events } = this.#objects;
    const value = compileExpression(expression, state.random, (name) => this.#compileReference(name, sample, source));
    if (typeof expression === "number") return value;
    return (self) => {
      const result = value(self);
      if (Number.isFinite(result)) return result + 0;
      events.warnNotFinite(source);
      return Number.NaN;
    };
  }

  #compileReference(reference: Reference, sample: number, source: Source): Value {
    const { state, starts, names } = this.#objects;
    const { cause } = this;
    if (reference.op === "pointer") {
      const at = POINTER + (reference.axis === "x" ? 0 : 1);
      return () => state.header[at];
    }
    if (reference.op === "global") return this.accessOfGlobal(reference.name).read;
    if (reference.op === "draw") return () => state.slots[starts.places.shared + reference.index];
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
