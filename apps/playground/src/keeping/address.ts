// What the page's fragment names: `#example=NAME`, `#draft=ID` or `#game=PAYLOAD`.

import examples from "shipped:examples";
import { Refusal } from "../errors/refusal.js";
import type { Project } from "../project/project.js";
import { unstore } from "../project/stored.js";
import type { Drafts } from "./drafts.js";
import { unpackLink } from "./link.js";

export const FIRST_EXAMPLE = "example=frogger";

export const draftIdOf = (address: string): string | undefined => /^draft=(.*)/.exec(address)?.[1];

/** Where a page with no fragment starts. */
export function homeAddress(drafts: Drafts): string {
  const [newest] = drafts.list();
  return newest ? `draft=${newest.id}` : FIRST_EXAMPLE;
}

export async function projectAt(address: string, drafts: Drafts): Promise<Project> {
  const [, kind, rest = ""] = /^(\w+)=(.*)$/s.exec(address) ?? [];
  if (kind === "draft") return drafts.open(rest);
  if (kind === "game") return unpackLink(rest);
  if (kind !== "example") throw new Refusal("This link is damaged: it names no game, draft or example.");
  const example = examples.find(({ name }) => name === rest);
  if (!example) throw new Refusal(`There is no example "${rest.slice(0, 40)}".`);
  return unstore((await example.open()).default, "example");
}
