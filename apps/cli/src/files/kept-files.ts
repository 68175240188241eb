import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, join } from "node:path";
import type { GameDefinition } from "@tagcade/model";
import type { Store } from "@tagcade/player/play";
import { reasonOf } from "../errors/failure.js";
import { replaceFile } from "./write-whole.js";

const LARGEST = 2 ** 24;
/** In characters, each of which may take four of a file name's 255 bytes. */
const LONGEST_NAME = 48;
/** Windows takes these for devices, whatever follows them. */
const DEVICE = /^(con|prn|aux|nul|com.|lpt.)$/i;

/** By path, the latest text that is not on the disk yet. */
const unwritten = new Map<string, string>();
/** Writes go one after another, so that an older one never lands on a newer. */
let writes: Promise<unknown> = Promise.resolve();

/** Settles when all that has been saved is on the disk, or has failed. */
export const keptFilesWritten = (): Promise<unknown> => writes;

/** A JSON file that the user named. */
export function fileStore(path: string, prepare = (): unknown => undefined): Store {
  async function write(text: string): Promise<void> {
    try {
      prepare();
      if (unwritten.get(path) === text) await replaceFile(path, text);
    } catch (error) {
      throw new Error(reasonOf(error));
    } finally {
      if (unwritten.get(path) === text) unwritten.delete(path);
    }
  }
  return {
    name: path,
    isBorrowed: true,
    read: () => unwritten.get(path) ?? readIfThere(path),
    write(text) {
      unwritten.set(path, text);
      const written = writes.then(() => write(text));
      writes = written.catch(() => {});
      return written;
    },
  };
}

/** A game's file in the user's state folder. */
export function stateStore({ window }: GameDefinition): Store {
  const path = join(stateFolder(), "tagcade", `${fileNameOf(window.name)}.json`);
  return { ...fileStore(path, () => mkdirSync(dirname(path), { recursive: true })), isBorrowed: false };
}

function readIfThere(path: string): string | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats && !stats.isFile()) throw new Error("it is not a plain file");
    if (stats && stats.size > LARGEST) throw new Error("it is over the limit of 16 MB");
    return stats && new TextDecoder().decode(readFileSync(path));
  } catch (error) {
    throw new Error(reasonOf(error));
  }
}

function stateFolder(): string {
  const { XDG_STATE_HOME = "", LOCALAPPDATA = "" } = process.env;
  if (isAbsolute(XDG_STATE_HOME)) return XDG_STATE_HOME;
  if (process.platform === "win32" && isAbsolute(LOCALAPPDATA)) return LOCALAPPDATA;
  return join(homedir(), process.platform === "darwin" ? "Library/Application Support" : ".local/state");
}

/** The name itself if it is plain. Otherwise what is plain in it, and a hash that tells it from others like it. */
function fileNameOf(name: string): string {
  const words = name.match(/[\p{L}\p{N}_-]+/gu) ?? [];
  const plain = [...words.join(" ")].slice(0, LONGEST_NAME).join("");
  if (plain === name && name !== "" && !DEVICE.test(name)) return name;
  return `${plain || "game"}+${createHash("sha256").update(name).digest("hex").slice(0, 8)}`;
}
