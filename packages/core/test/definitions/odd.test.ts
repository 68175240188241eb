import { loadGame, loadWorld } from "@tagcade/loader";
import { circle, gameXml, objectXml, rectangle } from "@tagcade/testing/xml";
import { expect, test } from "vitest";
import { every, pool, rule, trigger } from "../support/play.js";
import { tryOut } from "./edits.js";

const group = (name: string, inside: string) =>
  objectXml(name).replace("<object", "<group").replace("</object>", `${inside}</group>`);

const text = (content: string) => `<sprite><text><content>${content}</content><size>8</size></text></sprite>`;

const actor = (steps: string) =>
  `<world><joint><puppet><name>p</name><joint><name>j</name></joint></puppet></joint><actor name="a" puppet="p"><action name="go">${steps}</action><action name="rest"/><repeat action="go"/></actor></world>`;

test.each(
  Object.entries({
    "no objects": gameXml([]),
    "a group of no members": gameXml(
      [objectXml("a"), group("none", '<map><row>..</row><gap><x>1</x><y>1</y></gap></map><member symbol="#"/>')],
      { shows: ["a"] },
    ),
    "groups within groups": gameXml([
      group("outer", '<group name="inner"><member/><member name="last"/></group><member/>'),
    ]),
    "a pool that is fired": gameXml(
      [objectXml("gun", { actions: { go: '<fire object="shots"/>' } }), pool("shots", 3)],
      { keys: { space: trigger("gun", "go") } },
    ),
    "an action of no commands, triggered on a group": gameXml(
      [group("all", '<actions><action name="go"/></actions><member/><member/>')],
      { keys: { space: trigger("all", "go") } },
    ),
    "a burn of a variable with an odd name": gameXml(
      [
        objectXml("a", {
          variables: { "fuel-left": 2 },
          actions: { go: '<accelerate direction="up" burn="fuel-left">1</accelerate>' },
        }),
      ],
      { keys: { space: trigger("a", "go") } },
    ),
    "an object called other": gameXml([objectXml("other", { variables: { n: 0 } })], {
      timers: every(1, '<inc variable="other.n"/>'),
    }),
    "names that every JavaScript object has": gameXml(
      [objectXml("constructor", { class: "toString", variables: { valueOf: 1 } })],
      { globals: { hasOwnProperty: 1 } },
    ),
    "a rule of no commands": gameXml([objectXml("a", { rules: rule('edge="all"', "") })]),
    "sprites of no size": gameXml(
      [rectangle(0, 0), circle(0), text("")].map((sprite, n) => objectXml(`a${n}`, { sprite })),
    ),
    "the largest sprite, far away": gameXml([objectXml("a", { sprite: rectangle(1e9, 1e9), at: [1e12, -1e12] })]),
    "a frame rate of 0, which means 60": gameXml([objectXml("a")]).replace("<framerate>60", "<framerate>0"),
    "an empty world": "<world/>",
    "one action performed twice": actor('<perform action="rest"/><perform action="rest"/><wait>0</wait>'),
    "a wait past counting": actor(`<wait>${"9".repeat(30)}</wait>`),
    "a pose past counting": actor('<pose joint="j"><angles>1e9</angles><frames>999999999999999999999</frames></pose>'),
  }),
)("what the loader makes of a file with %s is accepted", async (_, xml) => {
  const { definition } = await (xml.startsWith("<world") ? loadWorld : loadGame)(xml);
  expect(tryOut(JSON.parse(JSON.stringify(definition)), definition.kind)).toBe("played");
});
