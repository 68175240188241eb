import { gameXml, pair, rectangle } from "@tagcade/testing/xml";
import { LoadError, type LoadOptions, loadGame } from "../src/index.js";

export const STILL = pair("velocity", [0, 0]);
export const SOLID = "<collisions><enabled>true</enabled></collisions>";
export const at = (x: number | string, y: number | string = 0) => `<member><x>${x}</x><y>${y}</y></member>`;
export const group = (name: string, ...parts: string[]) => `<group name="${name}">${parts.join("")}</group>`;
/** A group of still squares, which leaves only the position to its members. */
export const squares = (name: string, ...members: string[]) => group(name, rectangle(10, 10), STILL, SOLID, ...members);
export const grid = (columns: number | string, rows: number | string, rest: string) =>
  `<sprite><grid><columns>${columns}</columns><rows>${rows}</rows>${rest}</grid></sprite>`;

export const define = async (...game: Parameters<typeof gameXml>) => (await loadGame(gameXml(...game))).definition;

export async function refusal(loading: Promise<unknown>) {
  const error = await loading.then(
    () => new Error("it loaded"),
    (reason) => reason,
  );
  if (error instanceof LoadError) return error;
  throw error;
}

export const faults = async (input: string | Uint8Array, options?: LoadOptions) =>
  (await refusal(loadGame(input, options))).diagnostics;

export const bone = (length: number) => `<gib><output><position>${length} 0</position></output></gib>`;
export const joint = (name: string, ...parts: string[]) => `<joint><name>${name}</name>${parts.join("")}</joint>`;
export const withFiles = (files: Record<string, string>) => ({
  read: async (path: string) => (Object.hasOwn(files, path) ? new TextEncoder().encode(files[path]) : undefined),
});
