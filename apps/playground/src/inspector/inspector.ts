import type { Game, World } from "@tagcade/core";
import type { Source } from "@tagcade/loader";
import { byId, make, setText } from "../page/dom.js";
import type { Build } from "../project/load.js";
import { labelOf } from "./labels.js";
import { liveValues } from "./live-values.js";
import { originTable } from "./origin-table.js";
import { startingValues } from "./origins.js";
import { createOutline, type Entry, type Outline } from "./outline.js";
import { partValues } from "./part-values.js";
import { createQuoter, type Quoter } from "./quote.js";
import { TreeView } from "./tree-view.js";

export interface InspectorListeners {
  /** Asks for an element of the last good build to be shown in the source. */
  onReveal(source: Source): void;
  /** These names in the scene are now selected. */
  onSelect(names: ReadonlySet<string>): void;
}

const showsGlobals = ({ chain }: Entry): boolean =>
  chain.length === 1 || ["variables", "kept", "list"].includes(chain[1]?.tag ?? "");

/** The tree of the last good build, and the values of whatever is selected in it. */
export class Inspector {
  readonly #listeners: InspectorListeners;
  readonly #tree = new TreeView((id) => this.#choose(this.#shown?.outline.byId(id)));
  #shown: { readonly outline: Outline; readonly quoter: Quoter; readonly subject: Game | World } | undefined;
  #selected: Entry | undefined;
  /** The object or joint whose live values are on show. Undefined is the globals, and "" is nothing. */
  #watched: string | undefined;

  constructor(listeners: InspectorListeners) {
    this.#listeners = listeners;
  }

  /** Keeps the selection and the open rows, unless it has been cleared since the last. */
  show(build: Build, subject: Game | World): void {
    const outline = createOutline(build);
    if (!this.#shown) {
      const objects = build.tree.children.findIndex(({ tag }) => tag === "objects");
      this.#tree.reset(objects < 0 ? [""] : ["", `/${objects}`]);
    }
    this.#shown = { outline, quoter: createQuoter(build.sources), subject };
    const [only, another] = this.#selected?.objects ?? [];
    const again = only && !another ? outline.byName(only.name) : this.#selected && outline.byId(this.#selected.id);
    this.#select(again);
  }

  clear(): void {
    this.#shown = this.#selected = undefined;
    for (const id of ["tree", "subject", "live", "origins"]) byId(id).replaceChildren();
  }

  /** Selects an object, or a joint, by its name in a scene. */
  pick(name: string): void {
    this.#choose(this.#shown?.outline.byName(name));
  }

  /** Brings the live values up to date. */
  refresh(): void {
    const list = byId("live");
    const values = this.#shown ? liveValues(this.#shown.subject, this.#watched) : [];
    if (list.children.length !== values.length)
      list.replaceChildren(...values.map(() => make("div", {}, make("dt"), make("dd"))));
    const cells = list.querySelectorAll<HTMLElement>("dt, dd");
    for (const [at, text] of values.flat().entries()) setText(cells.item(at), text);
  }

  #choose(entry: Entry | undefined): void {
    if (!entry) return;
    this.#select(entry);
    byId("details").scrollTop = 0;
    this.#listeners.onReveal(entry.node.source);
  }

  #select(entry: Entry | undefined): void {
    if (!this.#shown) return;
    const { outline, quoter, subject } = this.#shown;
    const [object, another] = entry?.objects ?? [];
    const names = entry ? outline.namesUnder(entry) : new Set<string>();
    const label = entry && labelOf(entry, quoter);
    const isGame = subject.definition.kind === "game";
    this.#selected = entry;
    if (!entry || (isGame && showsGlobals(entry))) this.#watched = undefined;
    else this.#watched = isGame ? (!another && object?.name) || "" : outline.pathOf(entry);
    this.#tree.show(outline, (each) => labelOf(each, quoter), entry?.id);

    const title = label ? this.#watched || `${label.tag} ${label.name}` : isGame ? "Global variables" : "";
    setText(byId("subject"), title);
    const note = (text: string): HTMLElement => make("p", { className: "about" }, text);
    const part = entry && outline.partOf(entry);
    const ofPart = part ? partValues(entry, part, outline.originsOfPart(entry)) : [];
    if (label && ofPart.length > 0) {
      const table = originTable(ofPart, quoter, this.#listeners.onReveal);
      byId("origins").replaceChildren(note(label.about), make("h3", {}, "Starts with"), table);
    } else if (entry && object && !another) {
      const values = startingValues(object, outline.originsOf(object));
      const table = originTable(values, quoter, this.#listeners.onReveal);
      byId("origins").replaceChildren(make("h3", {}, "Starts with"), table);
    } else if (label) {
      const count =
        isGame && names.size > 0
          ? [note(`It becomes ${names.size.toLocaleString("en")} object${names.size > 1 ? "s" : ""}.`)]
          : [];
      byId("origins").replaceChildren(note(label.about), ...count);
    } else byId("origins").replaceChildren(note("Click anything in the game or the tree, to look inside it."));
    this.refresh();
    this.#listeners.onSelect(names);
  }
}
