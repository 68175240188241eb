import type { InputEvent } from "@tagcade/model";

/** The game's keys, each of which is down while any control holds it: a real key, a gamepad's button or a finger. */
export interface HeldKeys {
  /** The keys that the game wants now. */
  bound: readonly string[];
  /** Says which key a control holds from now on, if any. */
  set(control: string, key: string | undefined): void;
  /** The same, but a key that is already down comes up first, so that a second finger's tap counts. */
  strike(control: string, key: string | undefined): void;
  releaseAll(): void;
}

export function createHeldKeys(emit: (event: InputEvent) => void): HeldKeys {
  const held = new Map<string, string>();
  const isDown = (key: string): boolean => [...held.values()].includes(key);

  function set(control: string, key: string | undefined): void {
    const old = held.get(control);
    if (old === key) return;
    held.delete(control);
    if (old && !isDown(old)) emit({ type: "release", key: old });
    if (!key) return;
    const wasDown = isDown(key);
    held.set(control, key);
    if (!wasDown) emit({ type: "press", key });
  }

  return {
    bound: [],
    set,
    strike(control, key) {
      if (key && isDown(key)) for (const type of ["release", "press"] as const) emit({ type, key });
      set(control, key);
    },
    releaseAll() {
      for (const control of held.keys()) set(control, undefined);
    },
  };
}
