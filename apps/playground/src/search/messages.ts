import type { Exploration, GameDefinition, Progress } from "@tagcade/explore";

export interface SearchRequest {
  readonly definition: GameDefinition;
  /** Names of shipped plug-ins. */
  readonly plugins: readonly string[];
  readonly reach: string;
  readonly avoid: readonly string[];
  readonly seed: number;
  readonly seconds: number;
}

export type SearchReport =
  | { readonly type: "progress"; readonly progress: Progress }
  | { readonly type: "result"; readonly progress: Exploration }
  | { readonly type: "failure"; readonly message: string };
