// Paths in a project. Their steps are parted by slashes, and the top folder is "".

export const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf("/")));

/** `path` as seen from `folder`, with `.` and `..` worked out. It starts with `..` if it leaves the top folder. */
export function join(folder: string, path: string): string {
  const steps: string[] = [];
  for (const step of `${folder}/${path}`.split(/[/\\]/)) {
    if (step === ".." && steps.length > 0 && steps.at(-1) !== "..") steps.pop();
    else if (step !== "" && step !== ".") steps.push(step);
  }
  return steps.join("/");
}

/** What a file in `folder` writes to name `path`. */
export function relative(folder: string, path: string): string {
  const [from, to] = [folder.split("/").filter(Boolean), path.split("/")];
  while (from.length > 0 && to.length > 1 && from[0] === to[0]) {
    from.shift();
    to.shift();
  }
  return [...from.map(() => ".."), ...to].join("/");
}

/** Whether a path lies outside a folder. */
export const isAbove = (folder: string, path: string): boolean => relative(folder, path).startsWith("../");

/** The first of `name`, `name 2`, `name 3` and so on that is free. */
export function numbered(name: string, isTaken: (name: string) => boolean): string {
  const stem = name.replace(/ \d+$/, "");
  let free = name;
  for (let number = 2; isTaken(free); number++) free = `${stem} ${number}`;
  return free;
}
