import { damaged, FormatError } from "../errors/errors.js";
import type { Replay, SnapshotContents } from "./stored.js";

/** The format in which this version writes each stored thing. A definition has had no reason to change yet. */
export const FORMATS = { definition: 1, snapshot: 2, replay: 2 } as const;

type Stored = keyof typeof FORMATS;

/** Refuses what is no stored thing at all, or is of another format than the present one. */
export function checkFormat(what: Stored, value: unknown): asserts value is Record<string, unknown> {
  const format = typeof value === "object" && value !== null && "format" in value ? value.format : undefined;
  const latest = FORMATS[what];
  if (typeof format === "number" && format > latest) {
    throw new FormatError(
      `The ${what} is in format ${format}, and this version reads up to format ${latest}. Update Tagcade to open it.`,
    );
  }
  if (format !== latest) throw damaged(what, `it does not say "format": ${latest}`);
}

/** Refuses what was made from another definition than the one whose fingerprint is `wanted`. */
export function checkOrigin(what: Stored, fingerprint: unknown, wanted: string): void {
  if (typeof fingerprint !== "string") throw damaged(what, "it does not say which definition it is of");
  if (fingerprint !== wanted) {
    throw new FormatError(
      `The ${what} is of another definition: of another file, or of this one before it was changed.`,
    );
  }
}

/** Reads earlier formats. Each method gives nothing for what is not in one of them. */
export interface Migration {
  replay(stored: unknown): Replay | undefined;
  snapshot(stored: unknown): SnapshotContents | undefined;
}
