import type { Diagnostic, GameDefinition, Loaded, Origin, Plugin, WorldDefinition } from "@tagcade/loader";
import type { Project } from "../project/project.js";

/** What the worker hands over of a load. */
export type Built = Pick<Loaded<GameDefinition | WorldDefinition>, "definition" | "tree" | "sources" | "pictureFiles">;

/** A project that loaded, and what came of it. */
export interface Build extends Built {
  /** What the worker knows it by. */
  readonly id: number;
  readonly project: Project;
  readonly plugins: readonly Plugin[];
  /** Those of an object, by its name, or of a world's part, by its index. */
  originsOf(which: string | number): Promise<Origin[]>;
}

/** The names inside maps and sheets. */
export type Marks = Readonly<Record<"kind" | "layer" | "tag", Set<string>>>;

/** What is known of a load, whether or not it failed. It is small, however large the game. */
export interface Findings {
  readonly diagnostics: readonly Diagnostic[];
  readonly hasFailed: boolean;
  /** Every path that was read or looked for. */
  readonly wanted: readonly string[];
  readonly marks: Marks;
}
