import { byId } from "../page/dom.js";
import { dismiss, warn } from "../page/notices.js";
import { isSeed } from "../project/project.js";

/** The field that holds the seed. It refuses anything else, and keeps the one that it had. */
export class SeedField {
  readonly #input = byId<HTMLInputElement>("seed");
  #seed = 1;

  constructor(onChange: () => void) {
    this.#input.addEventListener("change", () => {
      const typed = this.#input.value.trim();
      const seed = /^\d+$/.test(typed) ? Number(typed) : undefined;
      this.value = isSeed(seed) ? seed : this.#seed;
      if (isSeed(seed)) {
        dismiss();
        onChange();
      } else
        warn(
          `A seed is a whole number from 0 to 4294967295, so "${typed.slice(0, 20)}" is none. It is still ${this.#seed}.`,
        );
    });
  }

  get value(): number {
    return this.#seed;
  }

  set value(seed: number) {
    this.#seed = seed;
    this.#input.value = String(seed);
  }
}
