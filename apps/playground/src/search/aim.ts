import { byId, make, setText } from "../page/dom.js";

/** The format has no notion of winning, so the first goal is a guess from the states' names. */
const WINNING = /^(?:.*[^a-z])?(?:you)?(?:won|wins?|winner|victory|success|cleared|complete)/i;

/** The choice of a state to reach, and of those to avoid. Both outlast an edit. */
export class Aim {
  readonly #goal = byId<HTMLSelectElement>("goal");
  readonly #avoided = new Set<string>();
  #states: readonly string[] = [];

  constructor(onChange: () => void) {
    this.#goal.addEventListener("change", () => {
      this.#list();
      onChange();
    });
    byId("avoided").addEventListener("change", ({ target }) => {
      const { value, checked } = target as HTMLInputElement;
      this.#avoided[checked ? "add" : "delete"](value);
      this.#count();
      onChange();
    });
  }

  /** Empty while none is chosen. */
  get reach(): string {
    return this.#goal.value;
  }

  get avoid(): string[] {
    return this.#avoidable().filter((name) => this.#avoided.has(name));
  }

  follow(states: readonly string[]): void {
    const goal = states.find((name) => name === this.reach) ?? states.find((name) => WINNING.test(name));
    const none = goal === undefined ? [make("option", { value: "", disabled: true }, "a state…")] : [];
    this.#states = states;
    this.#goal.replaceChildren(...none, ...states.map((name) => make("option", { value: name }, name)));
    this.#goal.value = goal ?? "";
    this.#list();
  }

  clear(): void {
    this.#avoided.clear();
    this.follow([]);
  }

  #avoidable(): string[] {
    return this.#states.slice(1).filter((name) => name !== this.reach);
  }

  #list(): void {
    const boxes = this.#avoidable().map((value) =>
      make("label", {}, make("input", { type: "checkbox", value, checked: this.#avoided.has(value) }), value),
    );
    byId("avoided").replaceChildren(...boxes);
    byId("avoid").hidden = boxes.length === 0;
    this.#count();
  }

  #count(): void {
    const [only, ...more] = this.avoid;
    setText(byId("avoid"), only === undefined ? "Avoid…" : `Avoid ${more.length > 0 ? more.length + 1 : only}`);
  }
}
