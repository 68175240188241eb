import type { KeptValues } from "@tagcade/core";
import type { Diagnostic, GameDefinition } from "@tagcade/model";

/** The place where one game's kept values last between runs, as the text of a JSON object. Either method may throw. */
export interface Store {
  /** What a warning calls it. */
  readonly name: string;
  /** Whether it may be somebody's other file, which must not be written over if it cannot be understood. */
  readonly isBorrowed?: boolean;
  read(): string | null | undefined;
  write(text: string): unknown;
}

/** Reads and writes a game's kept values. Nothing that goes wrong is more than a warning, and only the first is given. */
export interface Keeper {
  read(): KeptValues;
  save(values: KeptValues): Promise<void>;
}

export const keptOf = ({ variables }: GameDefinition): GameDefinition["variables"] =>
  variables.filter(({ isKept }) => isKept);

export function openKeeper(definition: GameDefinition, store: Store, onFault: (warning: Diagnostic) => void): Keeper {
  const kept = keptOf(definition);
  const source = kept[0]?.source ?? { file: "", line: 1, column: 1 };
  let hasWarned = false;

  function warn(verb: string, reason: unknown): void {
    if (hasWarned) return;
    hasWarned = true;
    const message = `cannot ${verb} the kept values in ${store.name}: ${Object(reason).message ?? reason}`;
    onFault({ ...source, severity: "warning", code: "kept-store", message });
  }

  /** All that the store holds, or nothing if it is not to be written over. */
  function readAll(): object | undefined {
    try {
      const stored = parse(store.read() || "{}");
      if (stored) return stored;
      warn("read", "it is not a JSON object");
      return store.isBorrowed ? undefined : {};
    } catch (error) {
      warn("read", error);
      return undefined;
    }
  }

  const own = (values: object): [string, number][] =>
    Object.entries(values).filter(([name, value]) => {
      if (!kept.some((each) => each.name === name)) return false;
      if (!Number.isFinite(value)) warn("read", `"${name}" is not a number`);
      return Number.isFinite(value);
    });

  return {
    read: () => Object.fromEntries(own(readAll() ?? {})),
    async save(values) {
      // It is read afresh, since another game of this name may have written its own values meanwhile.
      const stored = readAll();
      try {
        if (stored) await store.write(`${JSON.stringify({ ...stored, ...Object.fromEntries(own(values)) })}\n`);
      } catch (error) {
        warn("write", error);
      }
    },
  };
}

function parse(text: string): object | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === "object" && value && !Array.isArray(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
