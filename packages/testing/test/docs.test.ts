import { existsSync, readdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { createGame, createWorld } from "@tagcade/core";
import { loadGame, loadWorld } from "@tagcade/loader";
import { COLORS, FUNCTIONS, KEYS, LOGIC_FUNCTIONS, QUERIES, readPart, SHORT_FIELDS, WORDS } from "@tagcade/model";
import { readers } from "@tagcade/readers";
import { describe, expect, test } from "vitest";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const TUTORIAL = "docs/tutorial.md";
const PLATFORMER = "docs/platformer.md";

const read = (page) => readFileSync(join(ROOT, page), "utf8");
const inside = (folder) => readdirSync(join(ROOT, folder)).map((name) => `${folder}/${name}`);
const readmes = [".", "games", ...inside("packages"), ...inside("apps")].map((folder) => join(folder, "README.md"));
const pages = [...inside("docs"), ...readmes].filter((page) => page.endsWith(".md") && existsSync(join(ROOT, page)));

const examplesOf = (page) => [...read(page).matchAll(/^ *```xml\n(.*?)^ *```/gms)].map(([, xml]) => xml);
const proseOf = (page) => read(page).replace(/^ *```.*?^ *```/gms, "");

const BLANK = `<tagcade>
<window name="Example" width="640" height="384"/>
</tagcade>`;

/** The elements of a text that start a line at some indent, and end that line or a later one at the same indent. */
const elementsAt = (indent) =>
  new RegExp(`^${indent}<(\\w+)(?: name="([^"]*)")?(?:[^>]*/>$|[^\\n]*</\\1>$|.*?^${indent}</\\1>)`, "gms");

/** A whole game stands as it is. Each element of a fragment replaces its namesake in `game`, or goes at the end. */
function withExample(game, example) {
  if (/<(game|tagcade)[\s>]/.test(example)) return example;
  expect(
    example
      .replace(elementsAt(""), "")
      .replace(/<!--.*?-->/gs, "")
      .trim(),
  ).toBe("");
  return [...example.matchAll(elementsAt(""))].reduce((xml, [element, tag, name]) => {
    const indented = element.replace(/^/gm, "  ");
    const namesake = [...xml.matchAll(elementsAt("  "))].find((old) => name && old[1] === tag && old[2] === name);
    if (namesake) return xml.replace(namesake[0], () => indented);
    // The tutorial tells its reader to put the title first.
    const follower = tag === "state" && name === "title" ? "  <state " : "</tagcade>";
    return xml.replace(follower, () => `${indented}\n${follower}`);
  }, game);
}

/** An example stands in docs/examples, among the files that it may name. */
const readExampleFile = (path) => readFile(join(ROOT, "docs/examples", path)).catch(() => undefined);

async function start(xml, read = readExampleFile) {
  const { definition, warnings } = await loadGame(xml, { path: "example.xml", read, plugins: [readers] });
  expect(warnings).toEqual([]);
  return createGame(definition);
}

const startPart = (xml) => start(withExample(BLANK, '<include path="part.xml"/>'), () => new TextEncoder().encode(xml));

/** A world may use the plug-ins that its page shows. */
async function startWorld(xml, page) {
  const modules = [...read(page).matchAll(/^```js\n(export default .*?)^```/gms)].map(
    ([, code]) => import(`data:text/javascript,${encodeURIComponent(code)}`),
  );
  const plugins = (await Promise.all(modules)).map((module) => module.default);
  const { definition, warnings } = await loadWorld(xml, { read: readExampleFile, plugins: [readers, ...plugins] });
  expect(warnings).toEqual([]);
  return createWorld(definition, { plugins });
}

describe("every XML example loads with no warning", () => {
  for (const page of pages) {
    const examples = examplesOf(page);
    examples.forEach((example, index) => {
      test(`${page}, example ${index + 1}`, async () => {
        // Each step of a tutorial builds on those before it. Any other example stands alone.
        const steps = [TUTORIAL, PLATFORMER].includes(page) ? examples.slice(0, index + 1) : [example];
        if (/^<(world|puppet|gib)[ >]/.test(example)) await startWorld(example, page);
        else if (example.startsWith("<part>")) await startPart(example);
        else await start(steps.reduce(withExample, BLANK));
      });
    });
  }
});

describe("the README's first example", () => {
  const [example] = examplesOf("README.md");

  /** Waits, then holds Up until the hen is sent back. */
  function cross(game, wait) {
    for (let frame = 0; frame < wait; frame++) game.step();
    game.press("up");
    for (let last = Infinity; game.find("hen").y < last; game.step()) last = game.find("hen").y;
    game.release("up");
  }

  test("is a whole game in 20 lines or fewer", () => {
    expect(example).toMatch(/^<tagcade>.*<\/tagcade>\n$/s);
    expect(example.trim().split("\n").length).toBeLessThanOrEqual(20);
  });

  test("scores a crossing and speeds the traffic up, until a car takes both back", async () => {
    const game = await start(example);
    const standing = () => [game.variables.score, game.find("east").vx, game.find("west").vx];
    cross(game, 30);
    expect(standing()).toEqual([1, 2.5, -3.5]);
    cross(game, 0);
    expect(standing()).toEqual([0, 2, -3]);
  });
});

test("the platformer's finished game is won by running right and jumping", async () => {
  const game = await start(examplesOf(PLATFORMER).reduce(withExample, BLANK));
  game.press("right");
  // A seeded player who jumps at random gets across in the end, since a fall only sends the hero back.
  for (let seed = 1; game.state === "playing" && game.frame < 50_000; game.step()) {
    seed = (seed * 48271) % 2147483647;
    game[seed % 20 === 0 ? "press" : "release"]("space");
  }
  expect(game.state).toBe("won");
  expect(game.variables.score).toBeGreaterThan(0);
});

describe("the tutorial's finished game", () => {
  /** Presses Space on the title, then flies toward whatever `goal` gives until the game ends. */
  async function chase(goal) {
    const game = await start(examplesOf(TUTORIAL).reduce(withExample, BLANK));
    expect(game.state).toBe("title");
    game.press("space");
    game.step();
    while (game.state === "playing" && game.frame < 5000) {
      const [bee, to] = [game.find("bee"), goal(game)];
      const held = { left: to.x < bee.x - 4, right: to.x > bee.x + 4, up: to.y < bee.y - 4, down: to.y > bee.y + 4 };
      for (const [key, down] of Object.entries(held)) game[down ? "press" : "release"](key);
      game.step();
    }
    return game;
  }

  test("is won by gathering every flower", async () => {
    const game = await chase((game) => {
      game.set("lives", 3);
      return game.findAll("flowers").find(({ inPlay }) => inPlay);
    });
    expect([game.state, game.variables.score]).toEqual(["won", 80]);
  });

  test("is lost by flying into wasps", async () => {
    const game = await chase((game) => game.find("wasps"));
    expect([game.state, game.variables.lives]).toEqual(["lost", 0]);
  });
});

test("the game of lights can be won, and keeps that score through a restart", async () => {
  const game = await start(examplesOf("docs/logic.md")[0]);
  game.step();
  const lamps = game.findAll("lamps");
  const lit = () => game.findAll("lamps").map(({ look }) => look === "on");
  function click(index) {
    game.point(lamps[index].x + 9, lamps[index].y + 9);
    game.press("click");
    game.release("click");
    game.step();
  }
  // Chasing the lights down solves it, from one of the 32 ways to begin in the top row.
  const dealt = game.snapshot();
  for (let top = 0; top < 32 && game.state === "playing"; top++) {
    game.restore(dealt);
    for (let at = 0; at < 25 && game.state === "playing"; at++) if (at < 5 ? (top >> at) & 1 : lit()[at - 5]) click(at);
  }
  const { moves } = game.variables;
  expect([game.state, game.kept]).toEqual(["won", { fewest: moves }]);
  click(0);
  expect([game.state, game.variables]).toEqual(["playing", { moves: 0, fewest: moves }]);
});

describe("the reference", () => {
  const reference = ["reference", "logic", "presentation", "tiled", "aseprite"]
    .map((page) => proseOf(`docs/${page}.md`))
    .join("");
  const words = WORDS.filter(({ isUnordered }) => !isUnordered);
  const commands = words.filter(({ command }) => command);
  /** The words whose tag is not their type. */
  const TAGS = { game: "tagcade", "own-input": "input" };
  const section = (heading) => reference.split(/^## /m).find((text) => text.startsWith(`${heading}\n`));
  const unnamed = (names) => names.filter((name) => !reference.includes(`\`${name}\``));

  test("names every tag", () => {
    const tags = [
      ...["tagcade", "game", "include", "part"],
      ...commands.map(({ type }) => type),
      ...words.flatMap(({ children = {} }) => Object.keys(children)),
    ];
    expect(tags.filter((tag) => !new RegExp(`\`<${tag}[ />]`).test(reference))).toEqual([]);
  });

  test("gives each tag's attributes", () => {
    const missing = words.flatMap(({ type, attributes = {} }) =>
      Object.keys(attributes)
        .filter((name) => !new RegExp(`\`<${TAGS[type] ?? type} [^>]*\\b${name}\\b`).test(reference))
        .map((name) => `${type} ${name}`),
    );
    expect(missing).toEqual([]);
  });

  test("names every colour, fixed word, function and property", () => {
    const fixed = words.flatMap(({ form }) => form?.words ?? []);
    const names = [...COLORS.keys(), ...fixed, "random", ...Object.keys(FUNCTIONS)];
    expect(unnamed(names.map((name) => name.replace("color.", "")))).toEqual([]);
    expect(unnamed(SHORT_FIELDS.map((name) => `owner.${name}`))).toEqual([]);
    expect(Object.keys({ ...LOGIC_FUNCTIONS, ...QUERIES }).filter((name) => !reference.includes(`\`${name}(`))).toEqual(
      [],
    );
  });

  test("lists the wrappers, and the tags that assign, as they are declared", () => {
    const tagsIn = (pattern) => new Set(pattern.exec(section("Spelling"))[1].match(/(?<=`<)\w+/g));
    const typesWith = (has) =>
      new Set(words.filter(({ short }) => short && has(short)).map(({ type }) => type.replace("own-", "")));
    expect(tagsIn(/The wrappers are (.*?)\./s)).toEqual(typesWith(({ wrapper }) => wrapper === "merged"));
    expect(tagsIn(/^- (.*) assign\./m)).toEqual(typesWith(({ assigns }) => assigns));
  });

  test("marks as optional what only a <tagcade> may leave out, and says that a <game> must give it", () => {
    const spared = words
      .flatMap(({ children = {} }) => Object.entries(children))
      .filter(([tag, part]) => tag !== "sprite" && (part.omitted !== undefined || part.shortType !== undefined))
      .map(([tag]) => tag);
    expect(spared).toContain("framerate");
    expect(spared.filter((tag) => !new RegExp(`\`<${tag}>\`[?*]`).test(reference))).toEqual([]);
    expect(spared.filter((tag) => !section("The long form").includes(`\`<${tag}>\``))).toEqual([]);
  });

  test("shows what each kind of hole gives", async () => {
    const rows = [...reference.matchAll(/^\| `(\{x.*?\})` \|.*\| `(.*)` \|$/gm)];
    expect(rows).toHaveLength(4);
    const text = `<text content="${rows.map(([, hole]) => hole).join(" ")}" size="8"/>`;
    const game = await start(withExample(BLANK, `<variables x="3.14159"/>\n<object name="a">${text}</object>`));
    expect(game.find("a").text).toBe(rows.map(([, , shown]) => shown).join(" "));
  });

  test("names every key, alone or in a range", () => {
    const inRanges = [...reference.matchAll(/`(\w+)` to `(\w+)`/g)]
      .filter(([, first, last]) => KEYS.includes(first) && KEYS.includes(last))
      .flatMap(([, first, last]) => KEYS.slice(KEYS.indexOf(first), KEYS.indexOf(last) + 1));
    expect(unnamed(KEYS.filter((key) => !inRanges.includes(key)))).toEqual([]);
  });

  test.each(commands)("gives <$type> the places, attributes and defaults that it is declared with", (word) => {
    const rows = [...reference.matchAll(new RegExp(`^\\| \`<${word.type}([ />][^|]*)\\| ([ETAOS ]+) \\|(.*)`, "gm"))];
    expect(new Set(rows.flatMap(([, , places]) => places.split(" ")))).toEqual(
      new Set(word.command.shortPlaces ?? word.command.places),
    );
    if (word.command.shortPlaces) expect(section("The long form")).toContain(`\`<${word.type}>\``);
    const given = rows.flatMap(([, head]) => head.split(">")[0].match(/\w+/g) ?? []);
    expect(new Set(given)).toEqual(new Set(Object.keys(word.attributes ?? {})));
    for (const [name, part] of Object.entries(word.attributes ?? {})) {
      const isAlways = rows.every(([, head]) => new RegExp(` ${name}[ />]`).test(head));
      expect(isAlways, name).toBe(!readPart(part).isOptional);
    }
    for (const { default: fallback } of [word.amount ?? {}, ...Object.values(word.children ?? {})])
      if (fallback !== undefined) expect(rows.map((row) => row[3]).join()).toContain(`(${fallback})`);
  });
});

/** As GitHub makes them: a repeated heading is numbered from its second use. */
function anchorsOf(page) {
  const slugs = [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
  return slugs.map((slug, index) => {
    const uses = slugs.slice(0, index).filter((earlier) => earlier === slug).length;
    return uses === 0 ? slug : `${slug}-${uses}`;
  });
}

test.each(pages)("every relative link in %s leads somewhere", (page) => {
  const links = [...proseOf(page).matchAll(/\]\((?![a-z]+:)([^)\s]+)\)/g)].map(([, link]) => link);
  const broken = links.filter((link) => {
    const [path, anchor] = link.split("#");
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(join(ROOT, target)) || (anchor && target.endsWith(".md") && !anchorsOf(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});
