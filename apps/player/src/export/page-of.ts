import type { GameDefinition, WorldDefinition } from "@tagcade/model";
import { titleOf } from "../play/title.js";
import { packData } from "./page-data.js";
import { TEMPLATE } from "./template.js";

/** What a page needs besides the definition. */
export interface PageOptions {
  /** The text of each plug-in's module. It can import nothing. */
  readonly plugins?: readonly string[];
}

/** One HTML file that plays a game or a world offline. Throws a `RangeError` if it would be over 100 MB. */
export function pageOf(definition: GameDefinition | WorldDefinition, { plugins = [] }: PageOptions = {}): string {
  const [beforeTitle, beforeCargo, rest] = TEMPLATE;
  const title = titleOf(definition).replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return beforeTitle + title + beforeCargo + packData({ definition, plugins }) + rest;
}
