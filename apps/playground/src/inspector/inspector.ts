import type { Game, World } from "@tagcade/core";
import type { Source } from "@tagcade/loader";
import type { Picked } from "../display/pick.js";
import type { Build } from "../loading/build.js";
import { byId, make, setText } from "../page/dom.js";
import { attempt } from "../page/notices.js";
import { counted } from "../page/wording.js";
import { baseName } from "../project/paths.js";
import { followRows } from "./follow.js";
import { labelOf } from "./labels.js";
import { PAGE_OF_ITEMS } from "./live-values.js";
import { LiveView } from "./live-view.js";
import { originTable } from "./origin-table.js";
import { startingValues } from "./origins.js";
import { createOutline, type Entry, type Outline } from "./outline.js";
import { partValues } from "./part-values.js";
import { createQuoter, type Quoter } from "./quote.js";
import { TreeView } from "./tree-view.js";
import { listOf, watcherOf } from "./watching.js";

/** How far the source is to go to show an element: only tint it, scroll the editor to it, or scroll the page too. */
export type Reach = "tint" | "editor" | "page";

export interface InspectorListeners {
  /** Asks for an element of the last good build to be shown in the source. */
  onReveal(source: Source, reach: Reach): void;
  /** The items of a scene that pass this test are now selected. */
  onSelect(isSelected: (item: Picked) => boolean): void;
}

interface Shown {
  readonly build: Build;
  readonly outline: Outline;
  readonly quoter: Quoter;
  readonly subject: Game | World;
}

const note = (text: string): HTMLElement => make("p", { className: "about" }, text);

/** The tree of the last good build, and the values of whatever is selected in it. */
export class Inspector {
  readonly #listeners: InspectorListeners;
  readonly #goTo = (source: Source): void => this.#listeners.onReveal(source, "page");
  readonly #tree = new TreeView((id) => this.#choose(this.#shown?.outline.byId(id), "editor"));
  readonly #live = new LiveView(this.#goTo);
  readonly #firstItem = byId<HTMLInputElement>("first-item");
  #shown: Shown | undefined;
  #selected: Entry | undefined;

  constructor(listeners: InspectorListeners) {
    this.#listeners = listeners;
    this.#firstItem.addEventListener("input", () => this.refresh());
    byId("subject-line").addEventListener("click", () => this.#selected && this.#goTo(this.#selected.node.source));
  }

  /** Keeps the selection and the open rows, unless it has been cleared since the last. */
  show(build: Build, subject: Game | World): void {
    const last = this.#shown;
    const outline = last?.build === build ? last.outline : createOutline(build);
    this.#shown = { build, outline, quoter: createQuoter(build.sources), subject };
    if (!last) {
      const objects = build.tree.children.findIndex(({ tag }) => tag === "objects");
      this.#tree.reset(objects < 0 ? [""] : ["", `/${objects}`]);
      this.#select(undefined);
      return;
    }
    const follow = followRows({ ...last, sources: last.build.sources }, { outline, sources: build.sources });
    this.#tree.renumber(follow);
    const [only, another] = this.#selected?.objects ?? [];
    // One that has a name of its own may have moved to another group or state.
    const moved = only && !another && !/\.\d+$/.test(only.name) ? outline.byName(only.name) : undefined;
    this.#select(moved ?? (this.#selected && follow(this.#selected.id)));
  }

  clear(): void {
    this.#shown = this.#selected = undefined;
    this.#live.watch(() => ({ values: [], activity: [] }));
    for (const id of ["tree", "subject", "subject-line", "origins"]) byId(id).replaceChildren();
  }

  /** Selects what an item of a scene shows. */
  pick(item: Picked, reach: Reach): void {
    this.#choose(this.#shown?.outline.byItem(item), reach);
  }

  /** Brings the live values up to date. */
  refresh(): void {
    this.#live.refresh();
  }

  #choose(entry: Entry | undefined, reach: Reach): void {
    if (!entry) return;
    this.#firstItem.value = "0";
    this.#select(entry);
    byId("details").scrollTop = 0;
    this.#listeners.onReveal(entry.node.source, reach);
  }

  #select(entry: Entry | undefined): void {
    const shown = this.#shown;
    if (!shown) return;
    const { build, outline, quoter, subject } = shown;
    this.#selected = entry;
    this.#tree.show(outline, (each) => labelOf(each, quoter), entry?.id);
    setText(byId("subject"), titleOf(entry, shown));
    const { file = "", line = 0 } = entry?.node.source ?? {};
    setText(
      byId("subject-line"),
      entry ? `${file === build.project.main ? "line " : `${baseName(file)}:`}${line}` : "",
    );

    const lists = build.definition.kind === "game" ? build.definition.lists : undefined;
    byId("items").hidden = (lists?.find(({ name }) => name === listOf(entry))?.size ?? 0) <= PAGE_OF_ITEMS;
    this.#live.watch(
      watcherOf(subject, outline, entry, () => Math.max(0, Math.floor(this.#firstItem.valueAsNumber) || 0)),
    );
    this.#listeners.onSelect(entry ? outline.itemsUnder(entry) : () => false);
    attempt(async () => {
      const account = await this.#accountOf(entry, shown);
      if (this.#selected === entry && this.#shown === shown) byId("origins").replaceChildren(...account);
    });
  }

  async #accountOf(entry: Entry | undefined, { build, outline, quoter }: Shown): Promise<HTMLElement[]> {
    if (!entry) return [note("Click anything in the game or the tree, to look inside it.")];
    const [object, another] = entry.objects;
    const part = outline.partOf(entry);
    const about = note(labelOf(entry, quoter).about);
    const values = part
      ? partValues(entry, part, await build.originsOf(entry.part))
      : object && !another
        ? startingValues(object, await build.originsOf(object.name))
        : [];
    if (values.length > 0)
      return [...(part ? [about] : []), make("h3", {}, "Starts with"), originTable(values, quoter, this.#goTo)];
    const { size } = outline.namesUnder(entry);
    return [about, ...(size > 0 ? [note(`It becomes ${counted(size, "object")}.`)] : [])];
  }
}

function titleOf(entry: Entry | undefined, { outline, quoter, subject }: Shown): string {
  if (!entry) return subject.definition.kind === "game" ? "Global variables" : "";
  const [only, another] = entry.objects;
  const { tag, name } = labelOf(entry, quoter);
  return (!another && only?.name) || (entry.isPart && outline.pathOf(entry)) || `${tag} ${name}`.trim();
}
