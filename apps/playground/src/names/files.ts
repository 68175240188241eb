// Where a project's texts name its files.

import { Refusal } from "../errors/refusal.js";
import { folderOf, isAbove, join, relative } from "../project/paths.js";
import { fileNamed } from "../project/project.js";
import type { Edit } from "../text/edits.js";
import { escaped, unescaped } from "../text/scan.js";
import { holdsPath } from "../text/spots.js";
import { everyTagsOf, type Piece, type Tags, valuesOf } from "../text/tags.js";
import { trimmed } from "./definitions.js";

export interface FileMention extends Piece {
  /** The path in the project of the file that it names. */
  readonly target: string;
}

export function fileMentionsOf({ all, project }: Tags): FileMention[] {
  return all
    .flatMap(valuesOf)
    .flatMap((value) => (value.spot && holdsPath(value.spot) ? trimmed(value) : []))
    .flatMap((piece) => {
      const target = fileNamed(project, piece.file, unescaped(piece.text));
      return target === undefined ? [] : { ...piece, target };
    });
}

/**
 * What keeps each path right when a file moves: those that name it, and those in it. The edits are of the files as they were.
 * It throws a `Refusal` if the game could then not reach one of its files.
 */
export function editsToMove(tags: Tags, from: string, to: string): Edit[] {
  const placeOf = (path: string): string => (path === from ? to : path);
  const root = join(placeOf(tags.project.main), "../..");
  const lost = root !== ".." && fileMentionsOf(tags).find(({ target }) => isAbove(root, placeOf(target)));
  if (lost)
    throw new Refusal(
      `The game could not reach ${placeOf(lost.target)}. It reads no higher than the folder above its own.`,
    );
  const changesFolder = folderOf(from) !== folderOf(to);
  return everyTagsOf(tags)
    .flatMap(fileMentionsOf)
    .filter(({ file, target }) => target === from || (file === from && changesFolder))
    .map((each) => ({ ...each, insert: escaped(relative(folderOf(placeOf(each.file)), placeOf(each.target))) }));
}
