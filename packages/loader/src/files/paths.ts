// Paths as plain text, since the loader also runs where there is no file system.

/** What `..` cannot climb out of: a URL's origin, a drive, or a leading slash. */
const ANCHOR = /^(?:[a-z][a-z\d+.-]+:\/\/[^/]*|[a-z]:)?\/{0,2}/i;

/** Whether a path names the same file wherever it is written: it starts with a slash, a drive or a URL's scheme. */
export function isAnchored(path: string): boolean {
  return /^(?:\/|[a-z][a-z\d+.-]*:)/i.test(path);
}

/** `path` from `folder`, with forward slashes, and with `.` and `..` worked out. The current folder is "". */
export function join(folder: string, path: string): string {
  const base = folder.replaceAll("\\", "/");
  const anchor = ANCHOR.exec(base)?.[0] ?? "";
  const steps: string[] = [];
  for (const step of `${base.slice(anchor.length)}/${path}`.split("/")) {
    if (step === "" || step === ".") continue;
    if (step !== "..") steps.push(step);
    else if (steps.length > 0 && steps.at(-1) !== "..") steps.pop();
    else if (anchor === "") steps.push(step);
  }
  return anchor + steps.join("/");
}

/** Whether `path` is under `root`. Both come from `join`. */
export function isInside(root: string, path: string): boolean {
  const climb = (text: string): string => /^(?:\.\.\/)*/.exec(`${text}/`)?.[0] ?? "";
  const onlyClimbs = root === "" || climb(root) === `${root}/`;
  if (onlyClimbs) return climb(path).length <= climb(root).length;
  return path.startsWith(root.endsWith("/") ? root : `${root}/`);
}
