import { INVISIBLE, showInvisible } from "../diagnostics/invisible.js";

function unescaped(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

const visible = (path: string): string =>
  path.replace(INVISIBLE, (character) => (/[^\S\ufeff]/.test(character) ? " " : ""));

/** The same for two names that an author would take for one. */
export function fold(name: string): string {
  return visible(unescaped(name)).normalize().toLowerCase();
}

/** The few other spellings of a path that are worth asking for, where folders cannot be listed. */
export function respellings(path: string): string[] {
  const plain = visible(unescaped(path));
  const all = new Set([plain, plain.normalize("NFC"), plain.normalize("NFD"), fold(path)]);
  return [...all].filter((each) => each !== path);
}

/** The end of a message about a missing file, where `real` is there and folds to the same as `written`. */
export function proposePath(written: string, real: string): string {
  const causes: readonly (readonly [string, (path: string) => string])[] = [
    ["A path is no URL, so a % escape in it is taken as it stands", unescaped],
    ["They differ in a character that cannot be seen", visible],
    ["They differ in Unicode form: one stores a letter and its accent in pieces", (path) => path.normalize()],
    ["They differ in case", (path) => path.toLowerCase()],
  ];
  const cause = causes.find(([, even]) => even(written) === even(real))?.[0];
  return `; did you mean "${showInvisible(real)}"?${cause ? ` ${cause}` : ""}`;
}
