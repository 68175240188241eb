import fc from "fast-check";
import { expect, test } from "vitest";
import { FormatError } from "../../src/index.js";
import { runs } from "../support/runs.js";
import { EDITS, edited, fieldsOf, open, storedDefinition, tryOut } from "./edits.js";

test.each([
  "games/frogger.xml",
  "games/asteroids.xml",
  "games/invaders.xml",
  "games/crane.xml",
  "games/wick.xml",
  "games/arm.world",
  "packages/core/test/definitions/short.xml",
  "packages/core/test/definitions/logic.xml",
  "packages/core/test/definitions/presented.xml",
  "packages/consumers/format-1/fair.xml",
  "packages/consumers/format-1/yard.world",
])("%s with one field edited is refused at once, or plays soundly", async (file) => {
  const definition = await storedDefinition(file);
  const fields = fieldsOf(definition);
  const outcomes = new Set<string>();
  const field = fc.tuple(fc.nat(), fc.nat()).map(([kind, which]) => {
    const paths = fields[kind % fields.length];
    return paths[which % paths.length];
  });
  const property = fc.property(field, fc.constantFrom(...Object.keys(EDITS)), (path, edit) => {
    outcomes.add(tryOut(edited(definition, path, EDITS[edit]), definition.kind));
  });
  fc.assert(property, { ...runs(400), unbiased: true });
  expect([...outcomes].sort()).toEqual(["played", "refused"]);
});

const [frogger, arm] = await Promise.all(["games/frogger.xml", "games/arm.world"].map(storedDefinition));

const setTo = (value: unknown) => () => value;
const doubled = (list: unknown) => [...(list as unknown[]), (list as unknown[])[0]];

function refusalOf(definition: typeof arm, path: string, edit: (old: unknown) => unknown): string {
  const keys = path.split(".").map((key) => (/^\d+$/.test(key) ? Number(key) : key));
  try {
    open(edited(definition, keys, edit));
  } catch (error) {
    if (error instanceof FormatError) return error.message;
    throw error;
  }
  return "it was accepted";
}

/** Moves the first member of a group to the end of the game. */
function strayed(objects: unknown) {
  const list = objects as { groups: string[] }[];
  const member = list.findIndex(({ groups }) => groups.length > 0);
  return [...list.toSpliced(member, 1), list[member]];
}

const sprite = {
  kind: "lines",
  lines: [{ from: { x: 0, y: 0 }, to: { x: 1e308, y: 1e308 }, thickness: 1, color: "#ffffff" }],
};

test.each<[string, string, (old: unknown) => unknown, RegExp]>([
  [
    "a doubled object",
    "objects",
    (list) => [(list as unknown[])[0], ...(list as unknown[])],
    /objects have the name ".+" twice/,
  ],
  ["a doubled state", "states", doubled, /states has the name ".+" twice/],
  ["a doubled global", "variables", doubled, /variables has the name ".+" twice/],
  ["a doubled sound", "sounds", doubled, /sounds has the name ".+" twice/],
  ["a doubled key", "states.0.inputs", doubled, /states\[0\]\.inputs has the key ".+" twice/],
  ["a frame rate of 0", "window.framerate", setTo(0), /window\.framerate is not a whole number from 1 to 255/],
  ["a group whose members are apart", "objects", strayed, /objects under ".+" are not next to each other/],
  ["a role that is not there", "objects.2.role", setTo(999), /objects\[2\]\.role is not an index into the roles/],
  ["a position that is a text", "objects.2.position.x", setTo("4"), /objects\[2\]\.position\.x is not a finite/],
  ["no states", "states", setTo([]), /states has too few items/],
  [
    "a later look of no finite size",
    "objects.0",
    (object) => {
      const { sprites } = object as { sprites: unknown[] };
      return { ...(object as object), heading: 0, sprites: [...sprites, sprite] };
    },
    /objects\[0\] has no finite size/,
  ],
])("a game with %s is refused, with the place", (_, path, edit, message) => {
  expect(refusalOf(frogger, path, edit)).toMatch(message);
});

test.each<[string, unknown, RegExp]>([
  ["touches", "always", /touches is not one of placement/],
  ["properties.0", "constructor", /properties\[0\] is not one of/],
  ["objects.0.centred.0", "z", /centred\[0\] is not one of x, y/],
  ["objects.0.sprites.0.lines", [], /lines has too few items/],
  ["objects.0.sprites.0.lines.1.pieces.1.decimals", 101, /decimals is not a whole number from 0 to 100/],
  ["roles.1.inputs.0.keys.0", "any", /inputs\[0\]\.keys\[0\] is not one of/],
  ["roles.1.inputs.0.commands.1.value.isJoined", true, /commands\[1\] is joined to no <set>/],
  ["roles.1.inputs.0.commands.2.value.isJoined", 1, /isJoined is not one of true/],
])("a short game with a bad %s is refused, with the place", async (path, value, message) => {
  const short = await storedDefinition("packages/core/test/definitions/short.xml");
  expect(refusalOf(short, path, setTo(value))).toMatch(message);
});

const presented = await storedDefinition("packages/core/test/definitions/presented.xml");
const chance = { op: "random", args: [0, 1] };

test.each<[string, unknown, RegExp]>([
  ["window.background", "#1020304", /background is not a colour/],
  ["pictures.0.pixels", "_".repeat(64), /pixels is not base64/],
  ["objects.0.sprites.0.cells.margin", 1, /sprites\[0\] has cells outside its picture/],
  ["objects.0.sprites.0.cells.count", 4, /sprites\[0\] has cells outside its picture/],
  ["objects.0.sprites.1.frames.1", 3, /sprites\[1\] has a frame past the end/],
  ["objects.0.sprites.1.interval", undefined, /sprites\[1\] is animated, and has no interval/],
  ["objects.0.sprites.1.next", 3, /sprites has an image whose next look/],
  ["objects.0.sprites.2.if.value", chance, /if\.value is random/],
  ["objects.0.draw.zoom.x.value", { op: "negate", args: [chance] }, /zoom\.x\.value\.args\[0\] is random/],
  ["objects.0.draw.depth.value.owner", "other", /owner is other, outside a touch rule/],
  ["objects.0.hitbox.width", -1, /hitbox\.width is not a number from 0/],
  ["objects.1.sprites.0.rows.1", "*q", /rows\[1\] has a symbol that is not in the palette/],
  ["objects.1.sprites.0.rows.1", "", /rows\[1\] is not as long as the first/],
  ["objects.2.sprites.0.wrap", 0, /wrap is not a whole number from 1/],
  ["objects.2.sprites.0.widths.世", 1e9, /widths\.世 is not a whole number from 0 to 2/],
  ["sounds.0.voices.0.volume", 2, /voices\[0\]\.volume is not a number from 0 to 1/],
  ["sounds.0.file", { name: "a.wav", bytes: "AAAAA" }, /file\.bytes is not base64/],
  ["sounds.0.file", { name: "a.wav", bytes: "AAAA" }, /sounds\[0\] has both a file and notes/],
  ["states.0.music", "none", /no sound "none"/],
  ["states.0.tracking.offset.y.value", chance, /offset\.y\.value is random/],
  ["states.0.tracking.position", { x: 0, y: 0 }, /states\[0\] has both an object to follow and a position/],
  ["states.1.viewOf", "paused", /states\[1\] keeps the view of "paused", which has none/],
])("a game with art and a bad %s is refused, with the place", (path, value, message) => {
  expect(refusalOf(presented, path, setTo(value))).toMatch(message);
});

test("a snapshot of a game with art opens in the same game with its lines moved", () => {
  const moved = JSON.parse(JSON.stringify(presented), (key, value) => (key === "line" ? value + 1 : value));
  const [game, other] = [open(presented), open(moved)];
  game.step();
  other.restore(JSON.parse(JSON.stringify(game.snapshot())));
  expect(other.hash()).toBe(game.hash());
});

test("a puppet too large to draw is refused", async () => {
  const crane = await storedDefinition("games/crane.xml");
  const at = (crane.objects as { sprites: { kind: string }[] }[]).findIndex(
    ({ sprites }) => sprites[0].kind === "puppet",
  );
  expect(refusalOf(crane, `objects.${at}.sprites.0.scale`, setTo(1e308))).toMatch(/scale is not a number from 0/);
});

const actor = (arm.parts as { type?: string }[]).findIndex(({ type }) => type === "actor");

test.each<[string, string, unknown, RegExp]>([
  ["a number for its root", "parts.0", 99_999, /parts\[0\] is not an object/],
  ["a root that is its own parent", "parts.0.parent", 0, /parts\[0\] out of its place/],
  ["a parent that is not there", "parts.1.parent", 99_999, /parts\[1\] out of its place/],
  ["a second root", "parts.1.parent", -1, /parts\[1\] out of its place/],
  [
    "an action that performs itself",
    `parts.${actor}.value.actions.0.steps.0`,
    { type: "perform", action: 0 },
    /value has an action that performs itself/,
  ],
])("a world with %s is refused, with the place", (_, path, value, message) => {
  expect(refusalOf(arm, path, setTo(value))).toMatch(message);
});
