import type { Project } from "../project/project.js";
import type { Editor } from "./editor.js";

export interface Move {
  readonly from: string;
  readonly to: string;
}

/** What the sweeps are made in. */
export interface Swept {
  readonly editor: Editor;
  readonly project: Project;
  readonly shown: string;
  moveFile(move: Move): void;
}

/** A file's text, and how far back its history goes. */
type Mark = readonly [text: unknown, depth: number];

/** The files that a sweep touched, by their paths at one end of it. */
type Marks = ReadonlyMap<string, Mark>;

interface Sweep {
  /** The files that it edited, by their paths before it. */
  readonly files: readonly string[];
  readonly move: Move | undefined;
  readonly before: Marks;
  readonly after: Marks;
}

/**
 * Each file has a history of its own. A sweep, such as a rename, edits several files or moves one. It is undone whole
 * from any of them, for as long as it is the last step of each.
 */
export class Sweeps {
  readonly #pane: Swept;
  readonly #made = { undo: [] as Sweep[], redo: [] as Sweep[] };

  constructor(pane: Swept) {
    this.#pane = pane;
  }

  /** `edit` takes one step in each of `files`. */
  make(files: readonly string[], edit: () => void, move?: Move): void {
    const touched = [...files, ...(move ? [move.from] : [])];
    const before = this.#marksOf(touched);
    edit();
    if (move) this.#pane.moveFile(move);
    const after = this.#marksOf(touched.map((path) => (path === move?.from ? move.to : path)));
    this.#made.undo.push({ files, move, before, after });
    this.#made.redo.length = 0;
  }

  forget(): void {
    this.#made.undo.length = this.#made.redo.length = 0;
  }

  /** Takes a step in the file on show, and in the others if that step is a sweep. */
  step(way: "undo" | "redo"): void {
    const { editor, shown } = this.#pane;
    const isBack = way === "undo";
    const sweep = this.#made[way].at(-1);
    if (!sweep || !this.#isNext(sweep, isBack)) {
      editor.step(shown, way);
      return;
    }
    const { move, files } = sweep;
    this.#made[way].pop();
    this.#made[isBack ? "redo" : "undo"].push(sweep);
    if (move && isBack) this.#pane.moveFile({ from: move.to, to: move.from });
    for (const path of files) editor.step(path, way);
    if (move && !isBack) this.#pane.moveFile(move);
  }

  #isNext({ move, before, after }: Sweep, isBack: boolean): boolean {
    const { project, shown } = this.#pane;
    const marks = isBack ? after : before;
    const isAsLeft = [...this.#marksOf([...marks.keys()])].every(([path, mark]) =>
      mark.every((part, at) => part === marks.get(path)?.[at]),
    );
    return isAsLeft && marks.has(shown) && !(move && project.files.has(isBack ? move.from : move.to));
  }

  #marksOf(paths: readonly string[]): Marks {
    return new Map(paths.map((path) => [path, [this.#pane.project.files.get(path), this.#pane.editor.depthOf(path)]]));
  }
}
