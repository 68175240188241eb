import { Refusal } from "../errors/refusal.js";
import { numbered } from "../project/paths.js";
import { nameOf, type Project, stemOf } from "../project/project.js";
import { store, unstore } from "../project/stored.js";

/** A draft is a stored project with the time of its last edit, as JSON, under this and its id. */
const PREFIX = "tagcade.draft.";

export interface DraftSummary {
  readonly id: string;
  readonly name: string;
  /** Milliseconds since 1970. */
  readonly saved: number;
}

export interface Saving {
  readonly id: string;
  /** A new draft takes a name that no other has. */
  readonly name: string;
  /** Whether it became a draft of its own, since another tab had changed the one that it was. */
  readonly isSplit: boolean;
  /** Why the draft will last only as long as the page. */
  readonly failure?: string;
}

export interface Drafts {
  /** Newest first. */
  list(): DraftSummary[];
  open(id: string): Project;
  /** With no id, or if another tab has changed that draft meanwhile, it makes a new one. */
  save(id: string | undefined, project: Project): Saving;
  /** Whether another tab has saved it since this one opened or saved it. */
  hasChanged(id: string): boolean;
  remove(id: string): void;
  hasUnsaved(): boolean;
}

/** `storage` is a function since even naming `localStorage` throws where the browser blocks it. */
export function createDrafts(storage: () => Storage, now: () => number = Date.now): Drafts {
  const unsaved = new Map<string, string>();
  /** The stored text of each draft, as this page last saw it. */
  const seen = new Map<string, string | undefined>();

  function orElse<T>(use: (from: Storage) => T, otherwise: T): T {
    try {
      return use(storage());
    } catch {
      return otherwise;
    }
  }
  const stored = (id: string): string | undefined => orElse((from) => from.getItem(PREFIX + id), null) ?? undefined;

  function parse(id: string): Record<string, unknown> {
    try {
      return Object(JSON.parse(unsaved.get(id) ?? stored(id) ?? ""));
    } catch {
      return {};
    }
  }

  function list(): DraftSummary[] {
    const keys = orElse(Object.keys, []).filter((key) => key.startsWith(PREFIX));
    const ids = new Set([...keys.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
    const summaries = [...ids].map((id) => {
      const { main = "damaged", name = stemOf({ main: String(main) }), saved } = parse(id);
      return { id, name: String(name), saved: Number(saved) || 0 };
    });
    return summaries.sort((a, b) => b.saved - a.saved);
  }

  const hasChanged = (id: string): boolean => ![undefined, seen.get(id)].includes(stored(id));

  return {
    list,
    hasChanged,
    open(id) {
      seen.set(id, stored(id));
      if (!unsaved.has(id) && seen.get(id) === undefined)
        throw new Refusal("That draft is not in this browser. To send a game to someone, use Share.");
      return unstore(parse(id), "draft");
    },
    save(given, project) {
      const isSplit = given !== undefined && hasChanged(given);
      const id = given !== undefined && !isSplit ? given : crypto.getRandomValues(new Uint32Array(2)).join("-");
      const names = new Set(id === given ? [] : list().map((draft) => draft.name));
      const name = numbered(nameOf(project), (each) => names.has(each));
      const text = JSON.stringify({ ...store(project), name, saved: now() });
      try {
        storage().setItem(PREFIX + id, text);
        seen.set(id, text);
        unsaved.delete(id);
        return { id, name, isSplit };
      } catch (error) {
        unsaved.set(id, text);
        const isFull = (error as Error).name === "QuotaExceededError";
        const failure = isFull
          ? "This browser's store is full, so your draft is not saved. Download it, or delete another draft."
          : "This browser does not let the page keep drafts. Download your work before you leave.";
        return { id, name, isSplit, failure };
      }
    },
    remove(id) {
      unsaved.delete(id);
      orElse((from) => from.removeItem(PREFIX + id), undefined);
    },
    hasUnsaved: () => unsaved.size > 0,
  };
}
