import { gameXml, objectXml, rectangle } from "@tagcade/testing/xml";
import { expect, test } from "vitest";
import { at, bone, define, faults, group, joint, SOLID, STILL } from "./loading.js";

const PUPPET = `<puppet><name>rig</name>${joint("boom", bone(4), joint("hook", bone(1)))}</puppet>`;
const SPRITE = `<sprite>${PUPPET}<scale>8</scale></sprite>`;
const ACTOR = '<actor name="driver"><action name="drop"><turn joint="hook"><by>5</by></turn></action></actor>';
const withActor = (object: string) => object.replace("</object>", `${ACTOR}</object>`);
const crane = (command = "") => withActor(objectXml("tall.crane", { sprite: SPRITE, actions: { go: command } }));

test("members share a rig with their group's actors, and may change the scale alone", async () => {
  const small = "<member><sprite><scale>2</scale></sprite><x>0</x><y>0</y></member>";
  const { rigs, objects } = await define([group("cranes", SPRITE, STILL, SOLID, ACTOR, at(0), small)]);
  expect(objects.map(({ sprites }) => sprites)).toEqual([8, 2].map((scale) => [{ kind: "puppet", rig: 0, scale }]));
  expect(rigs?.map(({ parts }) => parts.map(({ name, parent }) => [name, parent]))).toEqual([
    [
      [undefined, -1],
      ["boom", 0],
      ["hook", 1],
      ["driver", 0],
    ],
  ]);
});

test("a game with no puppet has no rigs", async () => {
  expect(await define([objectXml("a")])).not.toHaveProperty("rigs");
});

test.each([
  ['<tell to="self.hook" message="turn"><by>1 + 1</by></tell>', { object: "self", to: "hook", message: "turn", by: 2 }],
  [
    '<tell to="tall.crane.boom.hook" message="pose"><angles>9</angles></tell>',
    { object: "tall.crane", to: "boom.hook", message: "pose", angles: 9, frames: 0 },
  ],
  [
    '<tell to="self.driver" message="perform" action="drop"/>',
    { object: "self", to: "driver", message: "perform", action: "drop" },
  ],
])("%s is split into an object and a path", async (command, value) => {
  expect((await define([crane(command)])).roles[0]?.actions[0]?.commands[0]?.value).toEqual(value);
});

test.each([
  [crane('<tell to="self.hok" message="turn"><by>1</by></tell>'), "unknown-path"],
  [crane('<tell to="tall.crane" message="turn"><by>1</by></tell>'), "unknown-path"],
  [crane('<tell to="self.driver" message="turn"><by>1</by></tell>'), "unknown-path"],
  [crane('<tell to="nobody.hook" message="turn"><by>1</by></tell>'), "unknown-object"],
  [crane('<tell to="self.hook" message="turn"/>'), "bad-message"],
  [crane('<tell to="self.hook" message="turn"><angles>1</angles></tell>'), "bad-message"],
  [crane('<tell to="self.driver" message="perform" action="lift"/>'), "unknown-action"],
  [objectXml("a", { actions: { go: '<tell to="a.hook" message="turn"><by>1</by></tell>' } }), "bad-message"],
  [withActor(objectXml("a")), "conflicting-parts"],
  [objectXml("a", { sprite: SPRITE + rectangle(1, 1).replace("<sprite", '<sprite name="b"') }), "conflicting-parts"],
  [objectXml("a", { sprite: rectangle(1, 1).replace("</sprite>", "<scale>2</scale></sprite>") }), "conflicting-parts"],
  [objectXml("a", { sprite: "<sprite><scale>2</scale></sprite>" }), "incomplete-object"],
  [objectXml("a", { sprite: "<sprite/>" }), "missing-child"],
  [withActor(objectXml("a", { sprite: "<sprite><puppet>none.puppet</puppet></sprite>" })), "missing-file"],
])("a fault in a puppet or a tell is one error (%#)", async (object, code) => {
  expect(await faults(gameXml([object]))).toMatchObject([{ code }]);
});
