import { readdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { LoadError, loadGame } from "@tagcade/loader";
import { COMMANDS } from "@tagcade/model";
import { readers } from "@tagcade/readers";
import { validate } from "@tagcade/schema";
import { expect, test } from "vitest";
import { XSD } from "../src/xsd.js";
import { elementsOf } from "./elements.js";

const fixture = fileURLToPath(new URL("every-tag.xml", import.meta.url));
const folder = fileURLToPath(new URL("../../../games", import.meta.url));
const shipped = readdirSync(folder).filter((name) => name.endsWith(".xml"));
const games = [["every-tag.xml", fixture], ...shipped.map((name) => [name, join(folder, name)])];

const LISTS = ["collision", "action", "timer", "input", "condition", "if", "else"];

/** The games have most kinds of place in common, so each kind of damage is done only in the first that has it. */
const seen = new Set();
const isNew = (name) => !seen.has(name) && seen.add(name);

function* mutantsOf(text) {
  for (const { tag, start, end, parent, previous } of elementsOf(text).slice(1)) {
    const [before, own, after] = [text.slice(0, start), text.slice(start, end), text.slice(end)];
    const renamed = (to) => own.replace(`<${tag}`, `<${to}`).replace(new RegExp(`</${tag}>$`), `</${to}>`);
    // Commands stand in any number and order, and the test below tries each in each place.
    const kind = (name) => (LISTS.includes(parent.tag) && name in COMMANDS ? "command" : name);
    const place = `${parent.tag}/${kind(tag)}`;
    const mutants = [
      // What may be left out differs between an object and a group.
      [`delete ${parent.parent?.tag}/${place}`, before + after],
      [`double ${place}`, before + own + own + after],
      [`misspell in ${parent.tag}`, before + renamed(`${tag}z`) + after],
    ];
    if (previous && previous.tag !== tag) {
      const swapped = text.slice(0, previous.start) + own + text.slice(previous.start, start) + after;
      mutants.push([`rename ${place} to ${kind(previous.tag)}`, before + renamed(previous.tag) + after]);
      mutants.push([`swap ${place} with ${kind(previous.tag)}`, swapped]);
    }
    yield* mutants.filter(([name]) => isNew(name));
  }
}

/** The mutants that the loader takes in silence and the schema rejects. */
async function disagreements(mutants, file) {
  const read = (path) => readFile(join(dirname(file), path)).catch(() => undefined);
  const found = [];
  for (const [name, text] of mutants) {
    const loaded = await loadGame(text, { path: "game.xml", read, plugins: [readers] }).catch((error) => error);
    if (loaded instanceof LoadError) continue;
    if (loaded instanceof Error) throw new Error(name, { cause: loaded });
    const [verdict] = loaded.warnings.length > 0 ? [] : await validate(text);
    if (verdict) found.push(`${name}: ${verdict.message}`);
  }
  return found;
}

test.for(games)("whatever the schema rejects of a damaged %s, the loader rejects or warns of", async ([, file]) => {
  const text = readFileSync(file, "utf8");
  // Of a game that has a warning already, the test would show nothing.
  const read = (path) => readFile(join(dirname(file), path)).catch(() => undefined);
  expect((await loadGame(text, { path: "game.xml", read, plugins: [readers] })).warnings).toEqual([]);
  expect(await validate(text)).toEqual([]);
  expect(await disagreements(mutantsOf(text), file)).toEqual([]);
});

test("the loader lets no command stand where the schema does not", async () => {
  const text = readFileSync(fixture, "utf8");
  const elements = elementsOf(text);
  const lists = elements.filter(({ tag, parent }) => LISTS.includes(tag) && parent.tag !== "actor");
  const oneOfEach = (list, keyOf) => [...new Map(list.map((each) => [keyOf(each), each])).values()];
  const placeOf = ({ tag, start, parent }) =>
    `${parent.parent.tag} ${tag} ${text.startsWith("<collision edge", start)}`;
  const children = oneOfEach(
    elements.filter(({ parent }) => lists.includes(parent)),
    ({ tag }) => tag,
  );
  const mutants = oneOfEach(lists, placeOf).flatMap(({ tag, last }) =>
    children.map((child) => [
      `${child.tag} in ${tag}`,
      text.slice(0, last.end) + text.slice(child.start, child.end) + text.slice(last.end),
    ]),
  );
  expect(await disagreements(mutants, fixture)).toEqual([]);
});

test("the fixture has every tag", () => {
  const used = new Set(elementsOf(readFileSync(fixture, "utf8")).map(({ tag }) => tag));
  const declared = [...XSD.matchAll(/<xs:element name="(\w+)"/g)].map(([, tag]) => tag);
  // What is inside a <puppet> is the loader's to judge.
  for (const tag of ["joint", "name"]) used.delete(tag);
  expect(used).toEqual(new Set(declared));
});
