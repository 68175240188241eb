import type { Clip } from "@tagcade/model";
import type { Build } from "../project/load.js";
import type { Typing } from "./context.js";
import { helpForName } from "./help.js";
import { clipsOf } from "./names.js";
import { insideOf, vocabularyOf } from "./spots.js";
import { holdsExpressions } from "./texts.js";

function helpForClip({ seconds, tracks, end, isLearnt }: Clip): string {
  if (isLearnt) return "A clip that an actor learns.";
  const joints = new Set(tracks.map(({ joint }) => joint)).size;
  return `A clip that moves ${joints} joint${joints === 1 ? "" : "s"} for ${Math.round(seconds * 100) / 100} s, and then ${end}s.`;
}

/** What there is to say of the word that ends where this is typed. */
export function helpAt(
  { kind, path, word, attributes, scope, isKey }: Typing,
  build: Build | undefined,
): string | undefined {
  const inside = insideOf(path, vocabularyOf(build));
  if (kind === "end-tag" || !inside) return undefined;
  if (kind === "tag") return inside.children.get(word)?.help;
  if (kind === "attribute") return inside.attributes.get(word)?.help ?? helpForName(word.includes(".") ? word : "");
  const spot = kind === "text" ? inside.spot : inside.attributes.get(attributes.at(-1) ?? "");
  const game = build?.definition.kind === "game" ? build.definition : undefined;
  const name = word.replace(/.*-/, "");
  const routine = spot?.part.names === "routine" ? game?.routines?.find((each) => each.name === word) : undefined;
  if (routine) return `A routine that takes ${routine.takes.join(", ") || "nothing"}.`;
  const clip = build && spot?.part.names === "clip" && clipsOf(build.definition).find((each) => each.name === word);
  if (clip) return helpForClip(clip);
  if (isKey || !(spot ? holdsExpressions(spot) : inside.spot?.word.short?.assigns)) return undefined;
  if (scope.locals.includes(name)) return "A local.";
  const global = game?.variables.find((each) => each.name === name);
  if (global) return global.isKept ? "A global that lasts from one run to the next." : "A global.";
  const list = game?.lists?.find((each) => each.name === name);
  return list ? `A list of ${list.size}.` : helpForName(name);
}
