import type { Draft } from "../groups/draft.js";

/** A name that a command or a query has made, and its slot in the frame. */
export interface Local {
  readonly name: string;
  readonly slot: number;
  /** Set if it stands for an object. `drafts` are those that it can be, where they are known. */
  readonly object?: { readonly drafts: Iterable<Draft> | undefined };
}

/** The names in reach of what is being defined. A later one hides an earlier. */
export class Locals {
  readonly #stack: Local[] = [];

  /** Gives its slot. */
  add(name: string, object?: Local["object"]): number {
    return this.#stack.push({ name, slot: this.#stack.length, object }) - 1;
  }

  /** What `work` adds ends with it. */
  within<Result>(work: () => Result): Result {
    const { length } = this.#stack;
    const result = work();
    this.#stack.length = length;
    return result;
  }

  number(name: string): Local | undefined {
    return this.#stack.findLast((each) => each.name === name && !each.object);
  }

  object(name: string): Local | undefined {
    return this.#stack.findLast((each) => each.name === name && each.object);
  }

  names(): string[] {
    return this.#stack.flatMap(({ name, object }) => (object || name === "" ? [] : name));
  }
}
