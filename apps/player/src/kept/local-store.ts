import type { GameDefinition } from "@tagcade/model";
import type { Store } from "./keeper.js";

/** A game's place in the browser's local storage. Even naming that can throw, as in a sandboxed frame. */
export function localStore({ window: { name } }: GameDefinition): Store {
  const key = `tagcade:kept:${name}`;
  return {
    name: "this browser's storage",
    read: () => localStorage.getItem(key),
    write: (text) => localStorage.setItem(key, text),
  };
}
