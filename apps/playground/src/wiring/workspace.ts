import { draftIdOf, FIRST_EXAMPLE, homeAddress, projectAt } from "../keeping/address.js";
import { createDrafts } from "../keeping/drafts.js";
import { byId, setText } from "../page/dom.js";
import { attempt, dismiss, tell, warn } from "../page/notices.js";
import { showPicker } from "../page/picker.js";
import { loadProject } from "../project/load.js";
import type { Project } from "../project/project.js";
import { EditorPane } from "./editor-pane.js";
import { createGamePane, type GamePane } from "./game-pane.js";

/** How long the keys must rest before the game is loaded again. */
const TYPING_MILLISECONDS = 150;

/** Moments that the benchmark and a browser's profiler read. Only the last of each is kept. */
function mark(name: "edited" | "loading" | "loaded"): void {
  performance.clearMarks(name);
  performance.mark(name);
}

/** Joins the editor pane to the game pane, and keeps what is being edited. The first edit of anything makes a new draft. */
export class Workspace {
  readonly editorPane: EditorPane = new EditorPane(
    () => this.gamePane.player.build,
    () => this.#onEdit(),
  );
  readonly gamePane: GamePane = createGamePane({
    onReveal: (source) => this.editorPane.reveal(source),
    onFault: (diagnostic) => this.editorPane.addFault(diagnostic),
  });
  /** The paths that the last load read or looked for. */
  wanted: readonly string[] = [];
  readonly #drafts = createDrafts(() => localStorage);
  #address = "";
  #asked = "";
  #hasWarned = false;
  /** Set while an edit is neither loaded nor saved. */
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    addEventListener("storage", () => this.#list());
    addEventListener("pagehide", () => this.#flush());
    addEventListener("beforeunload", (event) => {
      this.#flush();
      if (this.#drafts.hasUnsaved()) event.preventDefault();
    });
  }

  /** Opens what an address names. If that fails, what was open stays, or else the first example opens. */
  async visit(given: string): Promise<void> {
    this.#flush();
    const address = given || homeAddress(this.#drafts);
    this.#asked = address;
    try {
      const project = await projectAt(address, this.#drafts);
      if (this.#asked === address) await this.#open(project, address);
    } catch (error) {
      if (this.#address === "" && address !== FIRST_EXAMPLE) await this.visit(FIRST_EXAMPLE);
      else this.#moveTo(this.#address);
      throw error;
    }
  }

  /** Opens a project that has no address, as a new draft. */
  async adopt(project: Project): Promise<void> {
    this.#flush();
    history.pushState(null, "");
    const opening = this.#open(project, "");
    this.#save();
    await opening;
  }

  async deleteDraft(): Promise<void> {
    this.#flush();
    const { project } = this.editorPane;
    this.#drafts.remove(draftIdOf(this.#address) ?? "");
    await this.visit(FIRST_EXAMPLE);
    tell(`The draft of ${project.main} is deleted.`, { label: "Undo", take: () => attempt(() => this.adopt(project)) });
  }

  /** Loads and saves at once an edit that is waiting. */
  async settle(): Promise<void> {
    if (this.#timer === undefined) return;
    mark("loading");
    this.#flush();
    await this.#load();
  }

  async #open(project: Project, address: string): Promise<void> {
    this.#flush();
    // What a notice offers is for the project that was open.
    dismiss();
    this.#hasWarned = false;
    this.gamePane.clear();
    this.editorPane.open(project);
    this.#moveTo(address);
    setText(byId("saved"), "");
    await this.#load();
  }

  #onEdit(): void {
    mark("edited");
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => attempt(() => this.settle()), TYPING_MILLISECONDS);
  }

  async #load(): Promise<void> {
    const { project } = this.editorPane;
    const { build, diagnostics, wanted } = await loadProject(project);
    if (project !== this.editorPane.project) return;
    this.wanted = wanted;
    // First, since playing may add faults of its own.
    this.editorPane.report(diagnostics, !build);
    if (build) this.gamePane.show(build);
    mark("loaded");
  }

  #flush(): void {
    if (this.#timer === undefined) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#save();
  }

  #save(): void {
    const { id, failure } = this.#drafts.save(draftIdOf(this.#address), this.editorPane.project);
    if (id !== draftIdOf(this.#address)) this.#moveTo(`draft=${id}`);
    if (failure && !this.#hasWarned) warn(failure);
    this.#hasWarned = failure !== undefined;
    Object.assign(byId("saved"), {
      textContent: failure ? "Not saved" : "Draft saved",
      className: failure ? "error" : "",
      title: failure ?? "",
    });
  }

  #moveTo(address: string): void {
    if (address !== "" && (location.hash !== "" || address !== FIRST_EXAMPLE))
      history.replaceState(null, "", `#${address}`);
    this.#address = address;
    byId("delete-draft").hidden = draftIdOf(address) === undefined;
    this.#list();
  }

  #list(): void {
    showPicker(this.#drafts.list(), this.#address);
  }
}
