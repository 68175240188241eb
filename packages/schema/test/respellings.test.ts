// Tries spellings blindly, with no help from the declarations. The loader tells which are good.

import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { LoadError, loadGame } from "@tagcade/loader";
import { readers } from "@tagcade/readers";
import { validate } from "@tagcade/schema";
import { expect, test } from "vitest";
import { elementsOf } from "./elements.js";

const fixture = (name: string) => readFileSync(new URL(name, import.meta.url), "utf8");
const INCLUDE = '<include path="part.xml"/>';
/** It keeps its schema compiled, and the native engine does not. */
const WASM = { engine: "wasm" } as const;
const ATTRIBUTE = /\s+([\w.]+)="([^"]*)"/g;
const IN_PARENT = /^(as an attribute|unwrapped|included)/;

/** XML Schema cannot both judge an element's text and let an `<include>` stand in it. */
const HOLDS_A_WORD =
  /^<(width|height|framerate|background|color|fullscreen|facing|hidden|fixed|enabled|lockstep|type|flip|row|font|align|columns|margin|spacing|tint|tile)> cannot hold tags/;

/** Each is the name of a way, the game's text, and what its part holds. */
function* respellingsOf(text: string, { tag, start, inside, end, parent, previous }) {
  const own = text.slice(start, end);
  const head = text.slice(start + 1, inside).replace(/\/?>$/, "");
  const body = inside === end ? "" : text.slice(inside, end - `</${tag}>`.length);
  const put = (markup: string) => text.slice(0, start) + markup + text.slice(end);
  const element = (opening: string, content: string) => put(`<${opening}>${content}</${tag}>`);
  const onParent = (attributes: string, markup = "") =>
    `${text.slice(0, parent.inside - 1)} ${attributes}>${text.slice(parent.inside, start)}${markup}${text.slice(end)}`;
  const values = [...body.matchAll(/>([^<>]+)<\//g)].map(([, value]) => value.trim());

  yield ["left out", put("")];
  yield ["doubled", put(own + own)];
  yield ["emptied", element(head, "")];
  yield ["unwrapped", onParent(head.slice(tag.length), body)];
  yield ["included", put(INCLUDE), own];
  yield ["with its content included", element(head, INCLUDE), body];
  if (previous)
    yield ["swapped", text.slice(0, previous.start) + own + text.slice(previous.start, start) + text.slice(end)];
  for (const type of [tag, "number", "expression"])
    yield [`of the type ${type}`, element(`${head} type="${type}"`, body)];
  if (!body.includes("<")) yield ["as an attribute", onParent(`${tag}="${body}"`)];
  for (const between of values.length > 1 ? [", ", " "] : []) {
    yield [`as a text with "${between}"`, element(head, values.join(between))];
    yield [`as an attribute with "${between}"`, onParent(`${tag}="${values.join(between)}"`)];
  }
  for (const [written, name, value] of head.matchAll(ATTRIBUTE)) {
    const rest = head.replace(written, "");
    yield [`without ${name}`, element(rest, body)];
    yield [`with ${name} empty`, element(`${rest} ${name}=""`, body)];
    yield [`with ${name} as a child`, element(rest, `<${name}>${value}</${name}>${body}`)];
    yield [`with ${name} assigned`, element(`${rest} ${value}="${body || 1}"`, "")];
  }
}

async function loadsInSilence(text: string, part = ""): Promise<boolean> {
  const read = async (path: string) =>
    path === "part.xml" ? Buffer.from(part) : readFile(new URL(path, import.meta.url)).catch(() => undefined);
  const loaded = await loadGame(text, { path: "game.xml", read, plugins: [readers] }).catch((error) => {
    if (!(error instanceof LoadError)) throw error;
  });
  return loaded?.warnings.length === 0;
}

test.for([
  ["every-tag.xml", fixture("every-tag.xml").replace(/(<\/?)game/g, "$1tagcade")],
  ["every-spelling.xml", fixture("every-spelling.xml")],
])("whatever the loader takes of a respelt %s, the schema takes", async ([, text]) => {
  expect(await loadsInSilence(text)).toBe(true);
  const tried = new Set();
  const rejected: string[] = [];
  for (const element of elementsOf(text).slice(1)) {
    const kind = `${element.parent.tag}/${element.tag}`;
    for (const [way, game, content] of respellingsOf(text, element)) {
      // Each is tried once for a tag or, where that matters, once in each parent.
      const key = `${IN_PARENT.test(way) ? kind : element.tag} ${way}`;
      if (tried.has(key)) continue;
      tried.add(key);
      const part = content === undefined ? undefined : `<part>${content}</part>`;
      const faults = [...(await validate(game, WASM)), ...(part ? await validate(part, WASM) : [])];
      const [fault] = faults;
      if (fault && !HOLDS_A_WORD.test(fault.message) && (await loadsInSilence(game, part)))
        rejected.push(`${kind} ${way}: ${fault.message}`);
    }
  }
  expect(rejected).toEqual([]);
  expect(tried.size).toBeGreaterThan(500);
});
