import type { Input, InputEvent } from "@tagcade/core";

const isPointer = (key: string): boolean => key === "click" || key === "rightclick";

/**
 * Keeps from a paused game whatever is done meanwhile. There the pointer is for inspecting, and a key counts only if
 * it is still down when the game goes on.
 */
export class InputGate {
  isShut = false;
  /** The keys that went down while it was shut, and still are. */
  readonly #down = new Set<string>();
  #pass: (event: InputEvent) => void = () => {};

  guard(input: Input): Input {
    return {
      listen: (pass) => {
        this.#pass = pass;
        this.#down.clear();
        return input.listen((event) => this.#hear(event));
      },
      bind: (keys) => input.bind(keys),
      dispose: () => input.dispose(),
    };
  }

  /** Passes on the keys that are down, for a step or for playing on. */
  flush(): void {
    for (const key of this.#down) this.#pass({ type: "press", key });
    this.#down.clear();
  }

  #hear(event: InputEvent): void {
    if (!this.isShut || (event.type === "release" && !this.#down.delete(event.key))) this.#pass(event);
    else if (event.type === "press" && !isPointer(event.key)) this.#down.add(event.key);
  }
}
