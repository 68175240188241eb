import { anglesOf } from "@tagcade/model";
import { encode } from "fast-png";
import { describe, expect, it } from "vitest";
import { loadGame, loadWorld } from "../src/index.js";
import { refusal } from "./loading.js";
import { expectOneError, plain, short } from "./short.js";

const PNG = encode({ width: 1, height: 1, data: Uint8Array.of(1, 2, 3, 255) });
const TRIANGLE = {
  surfaces: [
    {
      positions: Float32Array.of(0, 0, 0, 1, 0, 0, 0, 1, 0),
      indices: Uint32Array.of(0, 1, 2),
      material: { color: [1, 1, 1, 1], metalness: 0, roughness: 1, texture: { image: PNG } },
    },
  ],
};
const STILL = [0, 0, 0, 1];
const NOD = { joint: 2, property: "rotation", between: "linear", times: [0], values: STILL };
const readers = [
  {
    gives: "puppet",
    endings: [".fig"],
    read: () => ({
      joints: [
        {
          name: "rig:hips",
          parent: -1,
          position: [0, -4, 0],
          rotation: [0, 0, Math.SQRT1_2, Math.SQRT1_2],
          mesh: TRIANGLE,
          skin: { joints: [1], inverses: [] },
        },
        { name: "head", parent: 0, position: [0, -2, 0], rotation: STILL, size: [1, 2, 1], end: [0, -1, 0] },
      ],
      clips: ["nod!", "nod?"].map((name) => ({ name, seconds: 0, tracks: [NOD] })),
    }),
  },
  { gives: "mesh", endings: [".tri"], read: ({ bytes, fail }) => (bytes.length > 0 ? TRIANGLE : fail("it is empty")) },
];
const BONE = '<gib><output position="10 0"/></gib>';
const KICK =
  '<clip name="kick" end="hold"><track joint="knee" ease="smooth"><key at="0">-20</key><key at="0.5">1 2 3</key></track></clip>';
const leg = (clips = KICK) =>
  `<puppet name="leg"><joint name="hip">${BONE}<joint name="knee">${BONE}</joint></joint>${clips}</puppet>`;
const FILES = {
  "my man.fig": Uint8Array.of(1),
  "a.tri": Uint8Array.of(1),
  "bad.tri": new Uint8Array(),
  "dirt.png": PNG,
  "leg.puppet": leg(),
};
const options = { read: async (path) => FILES[path], plugins: [{ name: "test", readers }] };
const load = (inside) => loadWorld(`<world>${inside}</world>`, options);
const define = async (inside) => plain((await load(inside)).definition);
const acting = (steps, clips) =>
  `<joint>${leg(clips)}</joint><actor puppet="leg"><action name="go">${steps}</action></actor>`;

describe("clips", () => {
  it("are shared by the includes of one file, and name their joints from their puppet", async () => {
    const { parts, clips } = await define('<joint puppet="leg.puppet"/><joint puppet="leg.puppet"/>');
    expect(parts.filter(({ kind }) => kind === "puppet").map((part) => part.clips)).toEqual([[0], [0]]);
    const track = { joint: 2, property: "angles", between: "smooth", times: [0, 0.5], values: [0, 0, -20, 1, 2, 3] };
    expect(clips).toEqual([{ name: "kick", end: "hold", seconds: 0.5, tracks: [track] }]);
  });

  it("may be played before the step that learns them", async () => {
    const { parts, clips } = await define(
      acting(
        '<play clip="step" frames="3" speed="2"/><learn joint="knee" clip="step"><key at="1">9 6</key></learn><stop clip="kick"/>',
      ),
    );
    expect(clips[1]).toEqual({ name: "step", end: "stop", seconds: 0, tracks: [], isLearnt: true });
    expect(parts.at(-1).value.actions[0].steps).toEqual([
      { type: "play", puppet: 2, clip: "step", fade: 3, speed: 2 },
      { type: "learn-path", puppet: 2, clip: "step", joint: 4, keys: [{ at: 1, target: [9, 6, 0] }] },
      { type: "stop", puppet: 2, clip: "kick", fade: 0 },
    ]);
  });

  it("leave a property of that tag a property", async () => {
    const { clips } = await define(
      `<joint>${leg('<clip type="string">a</clip><scale type="number">2</scale>')}</joint>`,
    );
    expect(clips).toBeUndefined();
  });

  it("are told to an object in a game", async () => {
    const input =
      '<input button="z"><tell to="hero" message="play" clip="kick" end="loop"/><tell to="self" message="stop" clip="kick" frames="4"/></input>';
    const { definition } = await loadGame(short(`<object name="hero" puppet="leg.puppet">${input}</object>`), options);
    expect(definition.roles[0].inputs[0].commands.map(({ value }) => value)).toEqual([
      { object: "hero", to: "", message: "play", clip: "kick", frames: 0, speed: 1, end: "loop" },
      { object: "self", to: "", message: "stop", clip: "kick", frames: 4 },
    ]);
  });

  it.each([
    ['<tell to="hero" message="play" clip="‸kik"/>', "unknown-clip", 'it has "kick"'],
    ['‸<tell to="hero" message="play"/>', "bad-message", 'needs clip="…"'],
    ['<tell to="hero" message="stop" clip="kick" ‸speed="1"/>', "bad-message", "has no"],
    ['<tell to="‸hero.knee" message="play" clip="kick"/>', "unknown-path", "needs a puppet"],
  ])("refuse %s", (tell, code, words) =>
    expectOneError(
      `<object name="hero" puppet="leg.puppet"><input button="z">${tell}</input></object>`,
      code,
      words,
      options,
    ),
  );
});

describe("an imported puppet", () => {
  it("has safe names, angles for its rotations, and bones to its children", async () => {
    const { parts, gibs, clips } = await define("<joint><puppet>my man.fig</puppet></joint>");
    expect(parts.slice(2)).toMatchObject([
      { name: "my_man", clips: [0, 1] },
      { name: "rig_hips", parent: 2, orientation: [0, 0, expect.closeTo(90)] },
      { name: "head", parent: 3, size: [1, 2, 1] },
    ]);
    expect(gibs.map(({ outputs }) => outputs)).toEqual([[[0, -2, 0]], [[0, -1, 0]]]);
    expect(clips.map(({ name }) => name)).toEqual(["nod_", "nod__2"]);
  });

  it("takes a name and a scale, and shares its meshes with its twin", async () => {
    const { parts, models } = await define(
      '<joint><puppet name="a" scale="0.5">my man.fig</puppet></joint><joint puppet="my man.fig"/>',
    );
    expect(parts[2]).toMatchObject({ name: "a", size: [0.5, 0.5, 0.5] });
    expect(models.ofParts.map(({ part, mesh, skin }) => [part, mesh, skin.joints])).toEqual([
      [3, 0, [4]],
      [7, 0, [8]],
    ]);
    expect([models.meshes.length, models.images.length]).toEqual([1, 1]);
  });

  it("loads alone", async () => {
    const { definition } = await loadWorld(Uint8Array.of(1), { ...options, path: "art/man.fig" });
    expect(definition.parts.map(({ name }) => name)).toEqual([undefined, "man", "rig_hips", "head"]);
  });

  it("brings no mesh into a game", async () => {
    const { definition } = await loadGame(short('<object name="a" puppet="my man.fig"/>'), options);
    expect(Object.keys(definition.rigs[0])).toEqual(["parts", "gibs", "clips"]);
  });
});

it("refuses a chain of imported joints that is too long", async () => {
  const joints = Array.from({ length: 1001 }, (_, at) => ({
    name: "a",
    parent: at - 1,
    position: [0, 0, 0],
    rotation: STILL,
  }));
  const plugins = [{ name: "test", readers: [{ ...readers[0], read: () => ({ joints, clips: [] }) }] }];
  const { diagnostics } = await refusal(loadWorld(Uint8Array.of(1), { path: "a.fig", plugins }));
  expect(diagnostics).toMatchObject([{ code: "depth-limit", message: expect.stringContaining("a.fig") }]);
});

it("reads meshes and materials, and only warns of one that it cannot", async () => {
  const { definition, warnings } = await load(`<floor p1="0 0" p2="1 1" material="dirt.png"/>
    <joint><gib mesh="a.tri"><input position="1 2"/></gib></joint><joint><gib mesh="bad.tri"/></joint><joint><gib mesh="gone.tri"/></joint>`);
  expect(definition.models).toMatchObject({
    ofGibs: [{ gib: 0, mesh: 0, corner: [-1, -2, 0] }],
    ofFloors: [{ floor: 0, image: 0 }],
  });
  expect(warnings.map(({ code }) => code)).toEqual(["unread-model", "missing-reference"]);
});

it.each([
  [acting("", '<clip name="c"><track joint="nee"><key at="0">1</key></track></clip>'), "unknown-path", "knee"],
  [
    acting("", '<clip name="c"><track joint="knee"><key at="1">1</key><key at="1">2</key></track></clip>'),
    "out-of-range",
    "must rise",
  ],
  [
    acting("", `<clip name="c">${'<track joint="knee"><key at="0">1</key></track>'.repeat(2)}</clip>`),
    "duplicate-child",
    "already",
  ],
  [acting("", KICK + KICK), "duplicate-name", "kick"],
  [acting("", "<scale>2</scale>"), "conflicting-parts", "glTF"],
  [acting('<play clip="walk"/>'), "unknown-clip", 'it has "kick"'],
  [acting('<play clip="kick" speed="-1"/>'), "out-of-range", "0 or more"],
  [acting('<learn joint="knee"><key at="0">1 1</key></learn>'), "conflicting-parts", "needs clip"],
  [acting('<learn joint="knee" clip="kick"><key at="0">1 1</key></learn>'), "duplicate-name", "already"],
  [acting('<reach joint="knee" clip="c" target="1 1"/>'), "conflicting-parts", "<learn>"],
  ['<joint><puppet scale="0">my man.fig</puppet></joint>', "out-of-range", "above 0"],
  ['<joint><puppet size="2">my man.fig</puppet></joint>', "unknown-attribute", "size"],
  ['<joint puppet="Fox.GLB"/>', "missing-reader", "@tagcade/gltf"],
  ['<joint puppet="gone.fig"/>', "missing-file", "gone.fig"],
])("refuses %s", async (inside, code, words) => {
  expect((await refusal(load(inside))).diagnostics).toMatchObject([{ code, message: expect.stringContaining(words) }]);
});

it.each([
  [10, 20, 30],
  [-170, -80, 175],
  [0, 90, 40],
  [0, -90, -120],
])("finds the angles %d, %d, %d of a rotation", (...angles) => {
  const [[sx, cx], [sy, cy], [sz, cz]] = angles.map((each) =>
    [Math.sin, Math.cos].map((of) => of((each * Math.PI) / 360)),
  );
  const rotation = [
    sx * cy * cz - cx * sy * sz,
    cx * sy * cz + sx * cy * sz,
    cx * cy * sz - sx * sy * cz,
    cx * cy * cz + sx * sy * sz,
  ];
  expect(anglesOf(rotation)).toEqual(angles.map((each) => expect.closeTo(each, 5)));
});
