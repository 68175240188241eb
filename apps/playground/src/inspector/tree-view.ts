import { byId, make } from "../page/dom.js";
import { findRows, MOST_FOUND } from "./find-rows.js";
import type { Label } from "./labels.js";
import type { Entry, Outline } from "./outline.js";

/** A row's children are shown this many at a time. */
const PAGE = 100;

const parentOf = (id: string): string => id.slice(0, Math.max(0, id.lastIndexOf("/")));

/** The outline as a tree that the keyboard can walk. While a name is typed above it, it lists the rows that have it. */
export class TreeView {
  readonly #list = byId("tree");
  readonly #query = byId<HTMLInputElement>("find");
  readonly #onSelect: (id: string) => void;
  /** How many children each open row shows. */
  #open = new Map<string, number>();
  #redraw = (): void => {};
  #rows = new Map<string, HTMLElement>();
  #selected: string | undefined;

  constructor(onSelect: (id: string) => void) {
    this.#onSelect = onSelect;
    this.#list.addEventListener("keydown", (event) => this.#onKey(event));
    this.#query.addEventListener("input", () => this.#reveal());
    this.#query.addEventListener("keydown", (event) => {
      if (event.key === "Enter") this.#choose([...this.#rows.keys()][0]);
      else if (event.key === "ArrowDown" || event.key === "ArrowUp") this.#onKey(event);
    });
  }

  /** Closes all but these rows. */
  reset(open: readonly string[]): void {
    this.#query.value = "";
    this.#open = new Map(open.map((id) => [id, PAGE]));
  }

  /** Keeps the same rows open where an edit has given them other ids. */
  renumber(follow: (id: string) => Entry | undefined): void {
    const rows = [...this.#open].map(([id, shown]) => [follow(id)?.id, shown] as const);
    this.#open = new Map(rows.flatMap(([id, shown]) => (id === undefined ? [] : [[id, shown]])));
  }

  /** Opens the rows above the selected one, and scrolls to it. */
  show(outline: Outline, labelOf: (entry: Entry) => Label, selected: string | undefined): void {
    this.#selected = selected;
    for (let id = selected; id; id = parentOf(id)) this.#open.set(parentOf(id), this.#open.get(parentOf(id)) ?? PAGE);
    this.#redraw = () => {
      this.#rows = new Map();
      const query = this.#query.value.trim();
      const found = query === "" ? undefined : findRows(outline, query);
      if (!found) this.#add(outline.root, 1, outline, labelOf);
      for (const entry of found ?? []) this.#addRow(entry.id, 1, labelOf(entry));
      const note =
        found?.length === 0 ? "Nothing has such a name." : found?.length === MOST_FOUND && "There may be more.";
      this.#list.replaceChildren(...this.#rows.values(), note ? make("p", { className: "about" }, note) : "");
      const row = selected === undefined ? undefined : this.#rows.get(selected);
      this.#list.setAttribute("aria-activedescendant", row?.id ?? "");
    };
    this.#reveal();
  }

  #reveal(): void {
    this.#redraw();
    const row = this.#selected === undefined ? undefined : this.#rows.get(this.#selected);
    if (!row) return;
    // `scrollIntoView` would move the page too.
    const { scrollTop, clientHeight } = this.#list;
    if (row.offsetTop < scrollTop || row.offsetTop + row.offsetHeight > scrollTop + clientHeight)
      this.#list.scrollTop = row.offsetTop - clientHeight / 2;
  }

  #add(entry: Entry, level: number, outline: Outline, labelOf: (entry: Entry) => Label): void {
    const { id } = entry;
    const size = outline.sizeOf(entry);
    const shown = Math.min(size, this.#open.get(id) ?? 0);
    const row = this.#addRow(id, level, labelOf(entry));
    if (size > 0) row.ariaExpanded = String(shown > 0);
    if (shown === 0) return;
    const wanted = this.#selected?.startsWith(`${id}/`) ? Number.parseInt(this.#selected.slice(id.length + 1), 10) : 0;
    for (const index of [...Array(shown).keys(), ...(wanted >= shown ? [wanted] : [])]) {
      const child = outline.childAt(entry, index);
      if (child) this.#add(child, level + 1, outline, labelOf);
    }
    if (size > shown)
      this.#addRow(`${id}/more`, level + 1, {
        tag: "…",
        name: "",
        about: `${(size - shown).toLocaleString("en")} more`,
      });
  }

  #addRow(id: string, level: number, { tag, name, about }: Label): HTMLElement {
    const twisty = make("span", { className: "twisty" });
    const row = make(
      "div",
      { id: `row${id}`, role: "treeitem", ariaLevel: String(level), ariaSelected: String(id === this.#selected) },
      twisty,
      make("span", { className: "xml-tag" }, tag),
      " ",
      make("b", {}, name),
      " ",
      make("span", { className: "about", title: about }, about),
    );
    row.style.setProperty("--level", String(level - 1));
    row.onclick = ({ target }) => (target === twisty || id === this.#selected ? this.#toggle(id) : this.#choose(id));
    this.#rows.set(id, row);
    return row;
  }

  #choose(id: string | undefined): void {
    if (id === undefined) return;
    const shown = this.#open.get(parentOf(id)) ?? 0;
    if (id.endsWith("/more")) this.#open.set(parentOf(id), shown + PAGE);
    this.#onSelect(id.replace("more", String(shown)));
  }

  #toggle(id: string): void {
    if (!this.#open.delete(id)) this.#open.set(id, PAGE);
    this.#redraw();
  }

  #onKey(event: KeyboardEvent): void {
    const ids = [...this.#rows.keys()];
    const id = this.#selected ?? "";
    const at = this.#selected === undefined ? -1 : ids.indexOf(id);
    const expanded = this.#rows.get(id)?.ariaExpanded;
    const go = (to: string | undefined) => (): void => this.#choose(to);
    const toggle = (): void => this.#toggle(id);
    const act = {
      ArrowDown: go(ids[at + 1]),
      ArrowUp: go(ids[at - 1]),
      Home: go(ids[0]),
      End: go(ids.at(-1)),
      ArrowRight: expanded === "false" ? toggle : go(expanded ? ids[at + 1] : undefined),
      ArrowLeft: expanded === "true" ? toggle : go(parentOf(id)),
      Enter: toggle,
      " ": toggle,
    }[event.key];
    if (!act || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    act();
  }
}
