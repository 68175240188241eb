import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { createGame, createWorld } from "@tagcade/core";
import { loadGame, loadWorld } from "@tagcade/loader";
import { COLORS, FIELDS, FUNCTIONS, KEYS, readPart, WORDS } from "@tagcade/model";
import { describe, expect, test } from "vitest";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const TUTORIAL = "docs/tutorial.md";

const read = (page) => readFileSync(join(ROOT, page), "utf8");
const inside = (folder) => readdirSync(join(ROOT, folder)).map((name) => `${folder}/${name}`);
const readmes = [".", "games", ...inside("packages"), ...inside("apps")].map((folder) => join(folder, "README.md"));
const pages = [...inside("docs"), ...readmes].filter((page) => page.endsWith(".md") && existsSync(join(ROOT, page)));

const examplesOf = (page) => [...read(page).matchAll(/^ *```xml\n(.*?)^ *```/gms)].map(([, xml]) => xml);
const proseOf = (page) => read(page).replace(/^ *```.*?^ *```/gms, "");

const BLANK = `<game>
<window name="Example"><width>640</width><height>384</height><background>#000</background>
<fullscreen>false</fullscreen><framerate>60</framerate></window>
<variables></variables><sounds></sounds><objects></objects>
<states><state name="blank"><shows/><inputs/></state></states>
</game>`;

/** What a new element of each kind is put in front of. */
const FOLLOWERS = {
  variable: "</variables>",
  sound: "</sounds>",
  object: "</objects>",
  group: "</objects>",
  keys: "<state ",
  state: "</states>",
};

/** An element that starts a line, and ends that line or a later one at the same indent. */
const OUTER_ELEMENT = /^<(\w+) name="[^"]*"(?:[^\n]*<\/\1>$|.*?^<\/\1>)/gms;

/** A whole game stands as it is. Each element of a fragment replaces its namesake in `game`, or joins its section. */
function withExample(game, example) {
  if (/<game[\s>]/.test(example)) return example;
  const rest = example.replace(OUTER_ELEMENT, "").replace(/<!--.*?-->/gs, "");
  expect(rest.trim(), `a fragment is made of ${Object.keys(FOLLOWERS).join(", ")}`).toBe("");
  return [...example.matchAll(OUTER_ELEMENT)].reduce((xml, [element, tag]) => {
    const start = xml.indexOf(/^<\w+ name="[^"]*"/.exec(element)[0]);
    if (start >= 0) return xml.slice(0, start) + element + xml.slice(xml.indexOf(`</${tag}>`, start) + tag.length + 3);
    // The tutorial tells its reader to put the title first.
    const follower = element.startsWith('<state name="title"') ? "<state " : FOLLOWERS[tag];
    return xml.replace(follower, () => `${element}\n${follower}`);
  }, game);
}

async function start(xml) {
  const { definition, warnings } = await loadGame(xml, { path: "example.xml" });
  expect(warnings).toEqual([]);
  return createGame(definition);
}

/** A world may use the plug-ins that its page shows. */
async function startWorld(xml, page) {
  const modules = [...read(page).matchAll(/^```js\n(export default .*?)^```/gms)].map(
    ([, code]) => import(`data:text/javascript,${encodeURIComponent(code)}`),
  );
  const plugins = (await Promise.all(modules)).map((module) => module.default);
  const { definition, warnings } = await loadWorld(xml, { plugins });
  expect(warnings).toEqual([]);
  return createWorld(definition, { plugins });
}

describe("every XML example loads with no warning", () => {
  for (const page of pages) {
    const examples = examplesOf(page);
    examples.forEach((example, index) => {
      test(`${page}, example ${index + 1}`, async () => {
        // Each step of a tutorial builds on those before it. Any other example stands alone.
        const steps = [TUTORIAL, "docs/platformer.md"].includes(page) ? examples.slice(0, index + 1) : [example];
        await (/^<(world|puppet|gib)>/.test(example)
          ? startWorld(example, page)
          : start(steps.reduce(withExample, BLANK)));
      });
    });
  }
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

describe("the reference", () => {
  const reference = proseOf("docs/reference.md");
  const words = WORDS.filter(({ isUnordered }) => !isUnordered);
  const commands = words.filter(({ command }) => command);
  const unnamed = (names) => names.filter((name) => !reference.includes(`\`${name}\``));

  test("names every tag", () => {
    const tags = [
      "game",
      ...commands.map(({ type }) => type),
      ...words.flatMap(({ children = {} }) => Object.keys(children)),
    ];
    expect(tags.filter((tag) => !new RegExp(`\`<${tag}[ />]`).test(reference))).toEqual([]);
  });

  test("gives each tag's attributes", () => {
    const missing = words.flatMap(({ type, attributes = {} }) =>
      Object.keys(attributes)
        .filter((name) => !new RegExp(`\`<${type} [^>]*\\b${name}\\b`).test(reference))
        .map((name) => `${type} ${name}`),
    );
    expect(missing).toEqual([]);
  });

  test("names every colour, fixed word, function and property", () => {
    const fixed = words.flatMap(({ form }) => form?.words ?? []);
    expect(unnamed([...COLORS.keys(), ...fixed, ...Object.keys(FUNCTIONS)])).toEqual([]);
    expect(unnamed(FIELDS.map((name) => `owner.${name}`))).toEqual([]);
  });

  test("names every key, alone or in a range", () => {
    const inRanges = [...reference.matchAll(/`(\w+)` to `(\w+)`/g)]
      .filter(([, first, last]) => KEYS.includes(first) && KEYS.includes(last))
      .flatMap(([, first, last]) => KEYS.slice(KEYS.indexOf(first), KEYS.indexOf(last) + 1));
    expect(unnamed(KEYS.filter((key) => !inRanges.includes(key)))).toEqual([]);
  });

  test.each(commands)("gives <$type> the places, attributes and defaults that it is declared with", (word) => {
    const rows = [...reference.matchAll(new RegExp(`^\\| \`<${word.type}([ />][^|]*)\\| ([ETAOS ]+) \\|(.*)`, "gm"))];
    expect(new Set(rows.flatMap(([, , places]) => places.split(" ")))).toEqual(new Set(word.command.places));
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
