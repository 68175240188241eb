import type { TreeNode } from "@tagcade/model";
import type { Report } from "../diagnostics/report.js";
import { place, quote } from "../diagnostics/wording.js";
import { SELF } from "../expressions/written.js";
import type { Draft } from "./draft.js";

/** What one name selects: the objects from `start` up to, but not including, `end`. */
export interface Selection {
  readonly start: number;
  end: number;
  readonly node: TreeNode;
}

/** The one namespace of objects, members, cells and groups. */
export class ObjectNames {
  readonly #drafts: readonly Draft[];
  readonly #report: Report;
  readonly #named = new Map<string, Selection>();
  /** For each group, the drafts of the members that go by their numbers. Most do, and few are ever looked up. */
  readonly #numbered = new Map<string, number[]>();

  constructor(drafts: readonly Draft[], report: Report) {
    this.#drafts = drafts;
    this.#report = report;
  }

  get(name: string): Selection | undefined {
    const named = this.#named.get(name);
    if (named) return named;
    const dot = name.lastIndexOf(".");
    const start = this.#numbered.get(name.slice(0, dot))?.[Number(name.slice(dot + 1)) - 1] ?? -1;
    const draft = this.#drafts[start];
    return draft?.name === name ? { start, end: start + 1, node: draft.node } : undefined;
  }

  has(name: string): boolean {
    return this.get(name) !== undefined;
  }

  *keys(): Iterable<string> {
    yield* this.#named.keys();
    for (const starts of this.#numbered.values()) {
      for (const start of starts) if (start !== undefined) yield (this.#drafts[start] as Draft).name;
    }
  }

  /** Names the next `size` drafts. False, with an error, if the name is taken or reserved. */
  claim(name: string, node: TreeNode, size: number): boolean {
    const first = this.get(name);
    if (first) {
      const message = `the name ${quote(name)} is used twice: here, and by the <${first.node.tag}> at ${place(first.node.source)}`;
      this.#report.add("duplicate-name", node.source, message, name);
    } else if (name === SELF) {
      this.#report.add("bad-name", node.source, `"${SELF}" means the object that is acting; choose another name`, name);
    } else this.#named.set(name, { start: this.#drafts.length, end: this.#drafts.length + size, node });
    return !first && name !== SELF;
  }

  /** The same for the next draft, whose name is that of its group, a dot and its number. */
  claimNumber({ name, node }: Draft, group: string, number: number): void {
    if (this.#named.has(name)) return void this.claim(name, node, 1);
    const starts = this.#numbered.get(group) ?? [];
    if (starts.length === 0) this.#numbered.set(group, starts);
    starts[number - 1] = this.#drafts.length;
  }
}
