import type { KeptValues } from "@tagcade/core";
import type { Setup } from "@tagcade/player/play";

/** What the server sends the page. */
export type ServerMessage =
  /** The first on a WebSocket. Another `id` than before means that the command has been started again. */
  | { readonly type: "hello"; readonly id: string }
  /** `version` rises with each load. The page fetches the game when it is not the one that it has. */
  | { readonly type: "game"; readonly version: number }
  | { readonly type: "pin" | "flash"; readonly text: string }
  /** The page answers with its recording. */
  | { readonly type: "quit" };

/** The body of `/game.json`. */
export interface Served extends Setup {
  readonly version: number;
  readonly record: boolean;
  /** If so, the page asks for `/depth.js`. If not, the definition has no `models`. */
  readonly isInDepth: boolean;
  /** How many plug-ins there are. The first is at `/plugins/0.mjs`. */
  readonly plugins: number;
}

/** What the page posts when kept values change. */
export interface Saved {
  readonly version: number;
  readonly values: KeptValues;
}

/** What the page posts when it cannot import a plug-in. */
export interface Refusal {
  readonly plugin: number;
  readonly reason: string;
}
