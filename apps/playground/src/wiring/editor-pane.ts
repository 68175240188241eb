import type { Diagnostic, Source } from "@tagcade/loader";
import { assistance } from "../completion/assistance.js";
import { createEditor, type Editor } from "../editor/editor.js";
import { followEdit, offsetOf } from "../editor/places.js";
import { showProblems } from "../page/problems.js";
import { createTabs } from "../page/tabs.js";
import type { Build } from "../project/load.js";
import { findFile, type Project, withFiles } from "../project/project.js";

/** The open project's files: their tabs, the editor, and the problems under it. */
export class EditorPane {
  readonly editor: Editor;
  project: Project = { main: "", files: new Map(), plugins: [] };
  /** The path of the file on show. */
  shown = "";
  readonly #tabs = createTabs((path) => this.#show(path));
  readonly #lastBuild: () => Build | undefined;
  readonly #onChange: () => void;
  #diagnostics: readonly Diagnostic[] = [];
  #hasFailed = false;

  constructor(lastBuild: () => Build | undefined, onChange: () => void) {
    this.#lastBuild = lastBuild;
    this.#onChange = onChange;
    this.editor = createEditor(assistance(lastBuild, this), (path, text) => {
      this.project = withFiles(this.project, [[path, text]]);
      onChange();
    });
  }

  /** Puts another project in the editor pane. That is no change to it. */
  open(project: Project): void {
    this.editor.forget();
    this.project = project;
    this.#diagnostics = [];
    this.#show(project.main);
  }

  /** Adds, replaces or removes files. */
  change(project: Project, shown: string): void {
    this.project = project;
    this.#show(shown);
    this.#onChange();
  }

  report(diagnostics: readonly Diagnostic[], hasFailed: boolean): void {
    this.#hasFailed = hasFailed;
    this.#diagnostics = diagnostics;
    this.#mark();
    showProblems(diagnostics, hasFailed && this.#lastBuild() !== undefined, (source) => {
      const text = this.#turnTo(source);
      if (text !== undefined) this.editor.goTo(offsetOf(text, source), false);
      this.editor.focus();
    });
  }

  /** Adds a fault that came up in play. */
  addFault(diagnostic: Diagnostic): void {
    const isSame = ({ code, line, column }: Diagnostic): boolean =>
      code === diagnostic.code && line === diagnostic.line && column === diagnostic.column;
    if (!this.#diagnostics.some(isSame)) this.report([...this.#diagnostics, diagnostic], this.#hasFailed);
  }

  /** Shows an element of the last good build, which the text may have left behind. */
  reveal(source: Source): void {
    const built = this.#lastBuild()?.sources.get(source.file);
    const text = this.#turnTo(source);
    if (built !== undefined && text !== undefined)
      this.editor.goTo(followEdit(built, text, offsetOf(built, source)), true);
  }

  #turnTo({ file }: Source): string | undefined {
    const path = findFile(this.project, file) ?? "";
    const text = this.project.files.get(path);
    if (typeof text !== "string") return undefined;
    if (path !== this.shown) this.#show(path);
    return text;
  }

  #show(path: string): void {
    this.shown = path;
    this.editor.show(path, this.project.files.get(path) ?? "");
    this.#mark();
  }

  #mark(): void {
    this.#tabs.show(this.project, this.shown, this.#diagnostics);
    this.editor.underline(this.#diagnostics.filter(({ file }) => findFile(this.project, file) === this.shown));
  }
}
