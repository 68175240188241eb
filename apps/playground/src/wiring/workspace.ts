import { Refusal } from "../errors/refusal.js";
import { draftIdOf, FIRST_EXAMPLE, homeAddress, projectAt } from "../keeping/address.js";
import { createDrafts, type Drafts } from "../keeping/drafts.js";
import { closeDialogs } from "../page/dialogs.js";
import { byId, setText } from "../page/dom.js";
import { attempt, dismiss, tell, warn } from "../page/notices.js";
import { showPicker } from "../page/picker.js";
import { nameOf, type Project } from "../project/project.js";
import { EditorPane } from "./editor-pane.js";
import { createGamePane, type GamePane } from "./game-pane.js";
import { Reloader } from "./reloader.js";

/** How long the keys must rest before the game is loaded again. */
const TYPING_MILLISECONDS = 150;

/** Joins the editor pane to the game pane, and keeps what is being edited. The first edit of anything makes a new draft. */
export class Workspace {
  readonly editorPane: EditorPane = new EditorPane(
    () => this.gamePane.player.build,
    () => this.#onEdit(),
  );
  readonly gamePane: GamePane = createGamePane({
    onReveal: (source, reach) => this.editorPane.reveal(source, reach),
    onFault: (diagnostic) => this.editorPane.addFault(diagnostic),
    settle: () => this.settle(),
    onSeed: () => this.draftId !== undefined && this.#save(),
  });
  readonly drafts: Drafts = createDrafts(() => localStorage);
  /** Tells when the address has changed. */
  readonly moves = new EventTarget();
  /** What the open project is called. It is kept apart, since another name is no reason to load it again. */
  name = "";
  readonly #reloader = new Reloader(this.editorPane, this.gamePane);
  #address = "";
  #asked = "";
  #hasWarned = false;
  #openings = 0;
  /** Set while an edit is neither loaded nor saved. */
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    addEventListener("storage", () => attempt(() => this.#followOtherTab()));
    // Whoever turns to the game has stopped typing.
    byId("play").addEventListener("focusin", () => attempt(() => this.settle()));
    addEventListener("pagehide", () => this.#flush());
    addEventListener("beforeunload", (event) => {
      this.#flush();
      if (this.drafts.hasUnsaved()) event.preventDefault();
    });
  }

  get draftId(): string | undefined {
    return draftIdOf(this.#address);
  }

  /** The paths that the last load read or looked for. */
  get wanted(): readonly string[] {
    return this.editorPane.findings?.wanted ?? [];
  }

  /** The open project as it is kept or shared: with its name, and the seed that it is played with. */
  get project(): Project {
    return { ...this.editorPane.project, name: this.name, seed: this.gamePane.seed.value };
  }

  /** Opens what an address names. If that fails, what was open stays, or else the first example opens. */
  async visit(given: string): Promise<void> {
    this.#flush();
    const address = given || homeAddress(this.drafts);
    this.#asked = address;
    try {
      const project = await projectAt(address, this.drafts);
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
    this.#asked = "";
    history.pushState(null, "");
    const opening = this.#open(project, "");
    this.#save();
    await opening;
  }

  rename(name: string): void {
    this.name = name;
    this.#save();
    this.#list();
  }

  async deleteDraft(): Promise<void> {
    this.#flush();
    const { project } = this;
    this.drafts.remove(this.draftId ?? "");
    await this.visit(FIRST_EXAMPLE);
    tell(`The draft "${project.name}" is deleted.`, { label: "Undo", take: () => attempt(() => this.adopt(project)) });
  }

  /** For work that takes a while. The result throws a `Refusal` if another project has been opened since. */
  guard(): () => void {
    const opening = this.#openings;
    return () => {
      if (opening !== this.#openings) throw new Refusal("Another project was opened meanwhile, so that was not done.");
    };
  }

  /** Saves, loads and starts at once an edit that is waiting. */
  async settle(): Promise<void> {
    for (let settled: Project | undefined; settled !== this.editorPane.project; ) {
      settled = this.editorPane.project;
      this.#flush();
      await this.#reloader.reload(true);
    }
  }

  async #open(project: Project, address: string): Promise<void> {
    this.#flush();
    // What a notice offers, or a dialog asks, is for the project that was open.
    this.#openings++;
    dismiss();
    closeDialogs();
    this.#hasWarned = false;
    this.name = nameOf(project);
    this.gamePane.clear();
    this.gamePane.seed.value = project.seed ?? 1;
    // A copy, so that opening the same one again loads it again.
    this.editorPane.open({ ...project });
    this.#moveTo(address);
    setText(byId("saved"), "");
    await this.#reloader.reload(true);
  }

  #onEdit(): void {
    this.#reloader.noteEdit();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#flush(), TYPING_MILLISECONDS);
  }

  /** Two tabs on one draft stay the same. Only edits that cross make two of it. */
  async #followOtherTab(): Promise<void> {
    const id = this.draftId;
    this.#list();
    if (this.#isDeleted()) setText(byId("saved"), "Deleted in another tab. An edit keeps it again");
    if (id === undefined || this.#timer !== undefined || this.#hasWarned || !this.drafts.hasChanged(id)) return;
    const project = this.drafts.open(id);
    this.name = nameOf(project);
    this.editorPane.follow(project);
    this.gamePane.reseed(project.seed ?? 1);
    setText(byId("saved"), "Changed in another tab");
    await this.#reloader.reload(false);
  }

  /** The menu is listed again at each change by another tab. */
  #isDeleted(): boolean {
    return this.draftId !== undefined && byId<HTMLSelectElement>("picker").value !== this.#address;
  }

  #flush(): void {
    if (this.#timer === undefined) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    attempt(() => this.#reloader.reload(false));
    this.#save();
  }

  #save(): void {
    const { id, name, isSplit, failure } = this.drafts.save(this.draftId, this.project);
    if (isSplit) warn(`Another tab changed "${this.name}" at the same time, so this one is now the draft "${name}".`);
    this.name = name;
    if (id !== this.draftId || this.#isDeleted()) this.#moveTo(`draft=${id}`);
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
    byId("delete-draft").hidden = this.draftId === undefined;
    this.#list();
    this.moves.dispatchEvent(new Event("move"));
  }

  #list(): void {
    showPicker(this.drafts.list(), this.#address);
    document.title = `${this.name} · Tagcade playground`;
  }
}
