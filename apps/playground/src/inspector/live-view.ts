import type { Source } from "@tagcade/loader";
import { byId, make, setText } from "../page/dom.js";
import { grouped } from "../page/wording.js";
import type { Activity } from "./activity.js";
import type { Values } from "./live-values.js";

/** No eye follows numbers faster, and a long list costs a copy each time. */
const MILLISECONDS = 50;
const MOST_ACTIVITIES = 40;

export interface Live {
  readonly values: Values;
  readonly activity: readonly Activity[];
}

/** The part of the inspector that changes as the game plays. Its elements last, so that they can be clicked meanwhile. */
export class LiveView {
  #read: () => Live = () => ({ values: [], activity: [] });
  #activity: readonly Activity[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #goTo: (source: Source) => void;

  constructor(goTo: (source: Source) => void) {
    this.#goTo = goTo;
  }

  watch(read: () => Live): void {
    this.#read = read;
    this.#draw();
  }

  refresh(): void {
    this.#timer ??= setTimeout(() => this.#draw(), MILLISECONDS);
  }

  #draw(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const { values, activity } = this.#read();
    fill(byId("live"), values, () => make("div", {}, make("dt"), make("dd")));
    const more = activity.length - MOST_ACTIVITIES;
    this.#activity =
      more > 0 ? [...activity.slice(0, MOST_ACTIVITIES), { owner: "", text: `and ${grouped(more)} more` }] : activity;
    byId("under-way").hidden = activity.length === 0;
    const rows = this.#activity.map(({ owner, text, source }) => [owner, text, source ? `line ${source.line}` : ""]);
    fill(byId("activity"), rows, (at) => {
      const onclick = (): void => {
        const source = this.#activity[at]?.source;
        if (source) this.#goTo(source);
      };
      return make("li", {}, make("b"), make("span"), make("button", { className: "giver", onclick }));
    });
  }
}

function fill(list: HTMLElement, rows: readonly (readonly string[])[], makeRow: (at: number) => HTMLElement): void {
  while (list.children.length > rows.length) list.lastElementChild?.remove();
  for (const [at, texts] of rows.entries()) {
    const { children } = list.children.item(at) ?? list.appendChild(makeRow(at));
    for (const [cell, text] of texts.entries()) setText(children.item(cell) as HTMLElement, text);
  }
}
