import type { Diagnostic, Plugin, Source } from "@tagcade/loader";
import { createEditor, type Editor } from "../editor/editor.js";
import { type Move, Sweeps } from "../editor/sweeps.js";
import { Refusal } from "../errors/refusal.js";
import type { Reach } from "../inspector/inspector.js";
import type { Build, Findings } from "../loading/build.js";
import { byId } from "../page/dom.js";
import { attempt } from "../page/notices.js";
import { showProblems } from "../page/problems.js";
import { createTabs } from "../page/tabs.js";
import { findFile, type Project, withFiles } from "../project/project.js";
import { byFile, type Edit } from "../text/edits.js";
import type { Fix } from "../text/fixes.js";
import { followEdit, offsetOf } from "../text/places.js";

/** The open project's files: their tabs, the editor, and the problems under it. */
export class EditorPane {
  readonly editor: Editor;
  readonly sweeps: Sweeps = new Sweeps(this);
  /** Tells of each change of the text, or of the file on show. */
  readonly changes = new EventTarget();
  project: Project = { main: "", files: new Map(), plugins: [] };
  /** The project's, once they have been fetched. */
  plugins: readonly Plugin[] = [];
  /** The path of the file on show. */
  shown = "";
  /** Those of the last load, with the faults that have come up in play since. */
  findings: Findings | undefined;
  readonly #tabs = createTabs((path) => this.show(path));
  readonly #lastBuild: () => Build | undefined;
  readonly #onChange: () => void;

  constructor(lastBuild: () => Build | undefined, onChange: () => void) {
    this.#lastBuild = lastBuild;
    this.#onChange = onChange;
    this.editor = createEditor((path, text) => {
      this.project = withFiles(this.project, [[path, text]]);
      onChange();
      this.changes.dispatchEvent(new Event("change"));
    });
  }

  /** Puts another project in the editor pane. That is no change to it. */
  open(project: Project): void {
    this.editor.forget();
    this.sweeps.forget();
    this.findings = undefined;
    this.follow(project, project.main);
  }

  /** Shows the same project as it has become elsewhere. That is no change either. */
  follow(project: Project, shown = this.shown): void {
    this.project = project;
    this.show(project.files.has(shown) ? shown : project.main);
  }

  /** Adds, replaces or removes files. */
  change(project: Project, shown = this.shown): void {
    this.follow(project, shown);
    this.#onChange();
  }

  /** Changes texts, and then perhaps moves a file, as one step to undo. `of` is the project that the edits were worked out for. */
  apply(edits: readonly Edit[], of: Project, move?: Move): void {
    const files = byFile(edits);
    if ([...files.keys()].some((file) => of.files.get(file) !== this.project.files.get(file)))
      throw new Refusal("The text changed meanwhile, so that was not done.");
    const edit = (): void => {
      for (const [file, own] of files) this.editor.edit(file, String(this.project.files.get(file)), own);
    };
    if (move || files.size > 1) this.sweeps.make([...files.keys()], edit, move);
    else edit();
  }

  moveFile({ from, to }: Move): void {
    const placeOf = (path: string): string => (path === from ? to : path);
    const files = new Map([...this.project.files].map(([path, content]) => [placeOf(path), content]));
    this.editor.move(from, to);
    this.change({ ...this.project, main: placeOf(this.project.main), files }, placeOf(this.shown));
  }

  show(path: string): void {
    this.shown = path;
    this.editor.show(path, this.project.files.get(path) ?? "");
    this.#mark();
    this.changes.dispatchEvent(new Event("change"));
  }

  /** Shows a place of a file as it is now. */
  goTo(file: string, offset: number): void {
    if (file !== this.shown) this.show(file);
    this.editor.goTo(offset);
  }

  report(findings: Findings): void {
    this.findings = findings;
    this.#mark();
    showProblems(findings.diagnostics, findings.hasFailed && this.#lastBuild() !== undefined, {
      goTo: (source) => {
        const [file, text] = this.#textOf(source) ?? [];
        if (file !== undefined) this.goTo(file, offsetOf(text ?? "", source));
        this.editor.focus();
      },
      mend: (source, fix) => attempt(() => this.#mend(source, fix)),
    });
  }

  /** Adds a fault that came up in play. */
  addFault(diagnostic: Diagnostic): void {
    const { findings } = this;
    const isSame = ({ code, line, column }: Diagnostic): boolean =>
      code === diagnostic.code && line === diagnostic.line && column === diagnostic.column;
    if (findings && !findings.diagnostics.some(isSame))
      this.report({ ...findings, diagnostics: [...findings.diagnostics, diagnostic] });
  }

  /** Shows an element of the last good build, which the text may have left behind. */
  reveal(source: Source, reach: Reach): void {
    const built = this.#lastBuild()?.sources.get(source.file);
    const [file, text = ""] = this.#textOf(source) ?? [];
    if (built === undefined || file === undefined || (reach === "tint" && file !== this.shown)) return;
    const offset = followEdit(built, text, offsetOf(built, source));
    if (reach !== "tint") this.goTo(file, offset);
    this.editor.mark(offset);
    if (reach === "page") byId("source").scrollIntoView({ block: "nearest" });
  }

  #mend(source: Source, fix: Fix): void {
    const [file, text = ""] = this.#textOf(source) ?? [];
    const edits = file === undefined ? [] : fix.editsIn(file, text);
    const [first] = edits;
    if (!first) throw new Refusal("What that would replace is not there. Mend it by hand.");
    this.goTo(first.file, first.to);
    this.apply(edits, this.project);
    this.editor.focus();
  }

  #textOf({ file }: Source): [path: string, text: string] | undefined {
    const path = findFile(this.project, file) ?? "";
    const text = this.project.files.get(path);
    return typeof text === "string" ? [path, text] : undefined;
  }

  #mark(): void {
    const diagnostics = this.findings?.diagnostics ?? [];
    this.#tabs.show(this.project, this.shown, diagnostics);
    this.editor.underline(diagnostics.filter(({ file }) => findFile(this.project, file) === this.shown));
  }
}
