import { boundKeysOf } from "@tagcade/model";
import { encode } from "fast-png";
import { describe, expect, it } from "vitest";
import { loadGame } from "../src/index.js";
import { faults } from "./loading.js";
import { BOX, expectOneError, plain, short } from "./short.js";

const png = (width, height) => encode({ width, height, data: new Uint8Array(width * height * 4).fill(200) });
const FILES = { "hero.png": png(32, 16), "spaced.png": png(16, 11), "boom.wav": Uint8Array.of(1, 2, 3) };
const options = { read: async (path) => FILES[path] };
const load = (...parts) => loadGame(short(...parts), options);
const define = async (...parts) => plain((await load(...parts)).definition);
const thing = (inside, attributes = "") => `<object name="a" ${attributes}>${inside}</object>`;
const first = async (...parts) => (await define(...parts)).objects[0];
const HERO = '<sheet name="hero" path="hero.png" cell="8, 8" scale="2"/>';

describe("palettes", () => {
  it("gives a bitmap only the colours that it uses, its own over the game's", async () => {
    const { sprites } = await first(
      "<palette>r red  g #0f0  # #11223380</palette>",
      thing('<bitmap palette="r blue" color="#ffffff40">r#* ..r</bitmap>'),
    );
    expect(sprites).toEqual([
      {
        kind: "bitmap",
        rows: ["r#*", "..r"],
        palette: { r: "#0000ff", "#": "#11223380" },
        scale: 1,
        color: "#ffffff40",
      },
    ]);
  });

  it("takes an emoji for one pixel", async () => {
    const { sprites } = await first("<palette>🟥 red</palette>", thing("<bitmap>🟥. *🟥</bitmap>"));
    const [{ rows, palette }] = sprites;
    expect([rows[0].length, palette[rows[0][0]], rows[1][1]]).toEqual([2, "#ff0000", rows[0][0]]);
  });

  it("lets a member swap the colours of its group's bitmap", async () => {
    const { objects } = await define(
      '<group name="g"><bitmap palette="r red">rr</bitmap><member/><member><bitmap palette="r green"/></member></group>',
    );
    expect(objects.map(({ sprites }) => sprites[0].palette.r)).toEqual(["#ff0000", "#00ff00"]);
  });

  it("keeps alpha out of a <game>", async () => {
    const game = short(thing('<rectangle width="1" height="1" color="#ffffff80"/>'));
    const errors = await faults(game.replaceAll("tagcade>", "game>"));
    expect(errors.length).toBeGreaterThan(0);
  });
});

describe("sheets", () => {
  it("makes a picture of rows", async () => {
    const { definition, pictureFiles } = await load(
      '<sheet name="s" palette="h #ff000080">h*.</sheet><sheet name="idle">*</sheet>',
      thing('<image sheet="s"/>'),
    );
    expect(definition.pictures.map(({ pixels }) => [...Buffer.from(pixels, "base64")])).toEqual([
      [255, 0, 0, 128, 255, 255, 255, 255, 0, 0, 0, 0],
    ]);
    expect(pictureFiles).toEqual([undefined]);
  });

  it("cuts a file into frames, and multiplies the scales", async () => {
    const { sprites, position } = await first(
      HERO,
      thing('<image sheet="hero" frames="7-5, 0" scale="3"/>', 'cx="50" cy="50"'),
    );
    const cells = { width: 8, height: 8, columns: 4, count: 8, margin: 0, spacing: 0 };
    expect(sprites).toEqual([{ kind: "image", picture: 0, cells, frames: [7, 6, 5, 0], scale: 6, interval: 0.1 }]);
    expect(position).toEqual({ x: 26, y: 26 });
  });

  it("leaves out the margin and the spacing", async () => {
    const sheet = '<sheet name="s" path="spaced.png" cell="4, 4" margin="1" spacing="1"/>';
    expect((await first(sheet, thing('<image sheet="s"/>'))).sprites[0].cells).toMatchObject({ columns: 3, count: 6 });
  });

  it("animates a look of one frame that has a then", async () => {
    const looks = '<image name="idle" sheet="hero"/><image name="hit" path="hero.png" interval="0.5" then="idle"/>';
    const { objects, pictures } = await define(HERO, thing(looks));
    expect(objects[0].sprites[1]).toEqual({ name: "hit", kind: "image", picture: 0, interval: 0.5, next: 0 });
    expect(pictures).toHaveLength(1);
  });

  it("counts the age of an object whose animated shape has a test", async () => {
    const { properties } = await define(HERO, thing('<image sheet="hero" frames="0 1" if="self.vx"/>'));
    expect(properties).toEqual(["age"]);
  });
});

describe("hitboxes and draws", () => {
  it("makes the hitbox the box, whatever the look or the heading", async () => {
    const { objects } = await define(
      thing(`${BOX}<hitbox radius="2"/>`, 'cx="50" cy="50" heading="0"'),
      '<object name="b" position="a.width, 0"><hitbox size="3, 5" offset="1, 2"/></object>',
    );
    expect(objects).toMatchObject([
      { position: { x: 48, y: 48 }, hitbox: { radius: 2 } },
      { position: { x: 4 }, hitbox: { width: 3, height: 5, offset: { x: 1, y: 2 } }, sprites: [{ if: { value: 0 } }] },
    ]);
  });

  it("inherits a draw attribute by attribute, and a hitbox whole", async () => {
    const { objects } = await define(`<group name="g">${BOX}<hitbox size="2, 2" offset="1, 1"/>
      <draw opacity="0.5" zoom="self.x" tint="red"/><member/><member><hitbox radius="1"/><draw zoom="1, 2" tile="all"/></member></group>`);
    const x = { value: { op: "object", owner: "self", name: "x" } };
    expect(objects.map(({ draw, hitbox }) => ({ draw, hitbox }))).toEqual([
      {
        draw: { opacity: { value: 0.5 }, tint: "#ff0000", zoom: { x, y: x } },
        hitbox: { width: 2, height: 2, offset: { x: 1, y: 1 } },
      },
      {
        draw: { opacity: { value: 0.5 }, tint: "#ff0000", tile: "all", zoom: { x: { value: 1 }, y: { value: 2 } } },
        hitbox: { radius: 1 },
      },
    ]);
  });

  it.each([`${BOX}<draw glow="down(z)"/>`, '<circle radius="1" if="down(z)"/>'])(
    "binds the key that %s reads",
    async (inside) => {
      const definition = await define(thing(inside));
      expect(JSON.stringify(boundKeysOf(definition).map((keys) => [...keys]))).toContain('"z"');
    },
  );

  it.each([
    ['opacity="50"', "counts as 1"],
    ['zoom="1,5"', "write 1.5"],
  ])("warns of %s", async (attribute, words) => {
    const { warnings } = await load(thing(`${BOX}<draw ${attribute}/>`));
    expect(warnings).toMatchObject([{ message: expect.stringContaining(words) }]);
  });
});

describe("texts", () => {
  const LINES = '<list name="lines"><item>Hi</item><item>a\\nb 日本 {é́}</item></list><variables page="1"/>';

  it("shows an item in a hole, and knows the size that it starts with", async () => {
    const { sprites, position } = await first(
      LINES,
      thing('<text content="{lines[page]}" size="10"/>', 'cx="50" cy="50"'),
    );
    expect(sprites[0].lines[0].pieces).toEqual([
      { number: { op: "global", name: "page" }, texts: ["Hi", "a\nb 日本 {é́}"] },
    ]);
    expect(sprites[0].widths).toEqual({ 日: 2, 本: 2, é́: 1 });
    expect(position).toEqual({ x: 25, y: 41.25 });
  });

  it("counts the characters of an item, and the items", async () => {
    const { variables } = await define(LINES, '<variables a="length(lines[1])" b="length(lines)"/>');
    expect(variables.map(({ value }) => value)).toEqual([1, 10, 2]);
  });

  it("gives each text the window's font, unless it has its own", async () => {
    const texts = '<text name="a" content="a" size="12"/><text name="b" number="1" size="12" font="plain"/>';
    const { definition } = await loadGame(short(thing(texts)).replace("<window", '<window font="pixel"'));
    expect(definition.objects[0].sprites.map(({ font }) => font)).toEqual(["pixel", undefined]);
  });

  it("lays out a number that is typed or wrapped as a paragraph", async () => {
    const { sprites } = await first(thing('<text number="12" size="8" columns="4" align="right" letters="time"/>'));
    expect(sprites).toMatchObject([{ kind: "template", wrap: 4, align: "right", letters: { value: { op: "time" } } }]);
  });
});

describe("cameras and sounds", () => {
  it("keeps a plain camera plain, and lends a tracking one to a state over it", async () => {
    const { states } = await define(
      thing(BOX),
      '<state name="a" shows="a"><camera object="a"/></state><state name="c" over="b"/>',
      '<state name="b" shows="a"><camera object="a" slack="8, 4" lag="0.5" offset="camera.x, 0"/></state>',
    );
    expect(states.map(({ camera, tracking, viewOf }) => ({ camera, tracking, viewOf }))).toEqual([
      { camera: "a" },
      { camera: "a", viewOf: "b" },
      {
        camera: "a",
        tracking: {
          slack: { x: 8, y: 4 },
          lag: 0.5,
          offset: { x: { value: { op: "camera", axis: "x" } }, y: { value: 0 } },
        },
      },
    ]);
  });

  it("turns beats into seconds, and each tune into a voice", async () => {
    const { sounds } = await define(
      '<sound name="s" tempo="60" wave="sine" volume="0.5"><tune volume="0.1">A4 -:1/4</tune><tune wave="noise">A3:2</tune></sound>',
      '<sound name="boom" path="boom.wav"/>',
    );
    expect(sounds).toEqual([
      {
        name: "s",
        volume: 0.1,
        notes: [
          { wave: "sine", seconds: 1, pitch: 440, to: 440 },
          { wave: "rest", seconds: 0.25 },
        ],
        voices: [{ volume: 0.5, notes: [{ wave: "noise", seconds: 2, pitch: 220, to: 220 }] }],
      },
      { name: "boom", volume: 1, notes: [], file: { name: "boom.wav", bytes: "AQID" } },
    ]);
  });
});

it.each([
  [
    `<palette>r red</palette>${thing("<bitmap>rr r‸q</bitmap>")}`,
    "unknown-color",
    'symbol "q" has no colour; add it to the palette',
  ],
  ['<sheet name="s">*‸q</sheet>', "unknown-color", "needs a palette"],
  [`<palette>r red ‸g</palette>${thing("<bitmap>rg</bitmap>")}`, "bad-value", "has no colour"],
  ["<palette>r ‸redd</palette>", "unknown-color", 'did you mean "red"'],
  ["<palette>‸* red</palette>", "bad-value", "choose another symbol"],
  ["<palette>‸r=red</palette>", "bad-value", "is not one character"],
  [
    '<sheet name="s" path="hero.png" ‸cell="10, 8"/>',
    "bad-value",
    'does not divide the width of the sheet "s", which is 32 by 16',
  ],
  ['<sheet name="s" path="hero.png" ‸margin="1"/>', "missing-child", "needs a cell"],
  [`<sheet name="s" path="‸gone.png"/>${thing('<image sheet="s" frames="9"/>')}`, "missing-file", "gone.png"],
  [HERO + thing('<image sheet="hero" frames="1-‸8"/>'), "out-of-range", 'the sheet "hero" has no frame 8'],
  [HERO + thing('<image sheet="hero" frames="‸1.5"/>'), "bad-value", "is no frame"],
  [HERO + thing('<image sheet="‸hreo"/>'), "unknown-sheet", 'did you mean "hero"'],
  [HERO + thing('<image name="idle" sheet="hero" then="‸idel"/>'), "unknown-sprite", 'did you mean "idle"'],
  [thing('<image path="hero.png" frames="‸1"/>'), "out-of-range", "<sheet>"],
  [thing(`${BOX}<draw angle="1 + ‸random(0, 1)"/>`), "not-constant", "noise"],
  [thing('<circle radius="1" if="‸self.lives"/>'), "unknown-variable", "lives"],
  [thing(`${BOX}<draw zoom="‸1, 2, 3"/>`), "bad-value", "one value, or two"],
  [thing('<text content="a" size="1" ‸columns="0"/>'), "out-of-range", "1 or more"],
  ['<list name="l"><item>a</item></list><variables n="‸l[0]"/>', "bad-expression", "is a list of texts"],
  ['<list name="l">1</list><variables n="length(‸l[0])"/>', "bad-expression", "is a list of numbers"],
  ['<list name="l"><item>a‸\\t</item></list>', "bad-value", "is no escape"],
  [`<list name="l"><item>a</item></list>${thing('<text content="{‸l[1]}" size="1"/>')}`, "out-of-range", "no item 1"],
  ['<sound name="s"><tune>C4 ‸H4</tune></sound>', "bad-value", "is not a note"],
  ['<sound name="s"><tune>C4 ‸D4:0</tune></sound>', "bad-value", "beats above 0"],
  ['<sound name="s"><tune>‸D4:0,5</tune></sound>', "decimal-comma", "D4:0.5"],
  ['<sound name="s" path="‸bom.wav"/>', "missing-file", "bom.wav"],
  ['<sound name="s"><tune>C4</tune>‸<rest>1</rest></sound>', "conflicting-parts", "only one of these"],
  ['‸<sound name="s" tempo="1"><tune>C4:11</tune></sound>', "sound-limit", "600 seconds"],
  ['<state name="s" music="‸theme"/>', "unknown-sound", "theme"],
  ['<state name="s">‸<camera lag="1"/></state>', "missing-attribute", "position"],
  ['<state name="s"><camera offset="‸self.x, 0"/></state>', "misplaced-self", "state"],
  [`${thing(BOX)}<state name="s"><camera object="a" ‸position="0, 0"/></state>`, "conflicting-parts", "not both"],
])("refuses %s", (marked, code, words) => expectOneError(marked, code, words, options));
