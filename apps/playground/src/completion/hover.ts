import type { Clip } from "@tagcade/model";
import { helpForName } from "../names/built-in.js";
import { holdsExpressions } from "../text/spots.js";
import type { Typing } from "./context.js";
import type { Knowledge } from "./knowledge.js";
import { clipsOf } from "./names.js";

function helpForClip({ seconds, tracks, end, isLearnt }: Clip): string {
  if (isLearnt) return "A clip that an actor learns.";
  const joints = new Set(tracks.map(({ joint }) => joint)).size;
  return `A clip that moves ${joints} joint${joints === 1 ? "" : "s"} for ${Math.round(seconds * 100) / 100} s, and then ${end}s.`;
}

/** What there is to say of the word that ends where this is typed. */
export function helpAt({ kind, tag, word, attribute = "", isKey }: Typing, knowledge: Knowledge): string | undefined {
  const { inside } = tag;
  const { names, definition } = knowledge;
  if (kind === "end-tag" || !inside) return undefined;
  if (kind === "tag") return inside.children.get(word)?.help;
  if (kind === "attribute") return inside.attributes.get(word)?.help ?? helpForName(word.includes(".") ? word : "");
  const spot = kind === "text" ? inside.spot : inside.attributes.get(attribute);
  const routine = spot?.part.names === "routine" && names.named("routine", word);
  const takes = routine && names.madeBy(routine.tag).map(({ text }) => text);
  if (takes) return `A routine that takes ${takes.join(", ") || "nothing"}.`;
  const clip = spot?.part.names === "clip" && clipsOf(knowledge).find((each) => each.name === word);
  if (clip) return helpForClip(clip);
  if (isKey || !(spot ? holdsExpressions(spot) : inside.spot?.word.short?.assigns)) return undefined;
  const name = word.replace(/.*[-/]/, "");
  if (names.seenFrom(tag).some(({ text }) => text === name)) return "A local.";
  const global = names.named("global", name)?.tag;
  if (!global) return helpForName(name);
  if ([global.type, global.parent?.type].includes("kept")) return "A global that lasts from one run to the next.";
  if (global.type !== "list") return "A global.";
  const size = definition?.kind === "game" && definition.lists?.find((each) => each.name === name)?.size;
  return size ? `A list of ${size}.` : "A list.";
}
