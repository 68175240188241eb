// Makes up a `<game>` that loads, dense in what the formatter could get wrong: zeros, white and `enabled` at every depth.

import type { Chance } from "./chance.js";
import { leaf, type Node, node } from "./node.js";

export function randomGame({ odds, pick, some }: Chance): Node {
  const names: string[] = [];
  const rules: Node[] = [];
  const named = (start: string) => names[names.push(`${start}${names.length}`) - 1];

  const number = (tag: string, attributes = {}) =>
    odds(0.1)
      ? node(tag, attributes, node("random", { min: pick("1", "min(1, 2)"), max: "9" }))
      : leaf(tag, pick("0", "0", "0", "0.0", "3", "-1.5", "size * 2", "max(size, 4)"), attributes);
  const pair = (tag: string) =>
    odds(0.3) ? node(tag, {}, leaf("x", 0), leaf("y", 0)) : node(tag, {}, number("x"), number("y"));
  const halves = (tag: string) => node(tag, {}, odds(0.6) && number("x"), odds(0.6) && number("y"));
  const color = () => odds(0.6) && leaf("color", pick("color.white", "#fff", "color.red", "#123456"));
  const flag = (tag: string, share: number) => odds(share) && leaf(tag, pick("true", "false"));

  const shape = () =>
    pick<() => Node | Node[]>(
      () => node("rectangle", {}, leaf("width", 8), leaf("height", "size"), color()),
      () => node("circle", {}, leaf("radius", 3), color()),
      () =>
        node("text", {}, leaf("content", pick(" a  b ", "{x} \\n", '<"&">', "one\n   line")), leaf("size", 9), color()),
      () =>
        node(
          "bitmap",
          {},
          some(1, 3, () => leaf("row", pick("*.*", "..*"))),
          odds(0.5) && leaf("scale", pick(1, 2)),
          color(),
        ),
      () =>
        some(1, 5, () =>
          node("line", {}, pair("from"), pair("to"), color(), odds(0.3) && leaf("thickness", pick(1, 2))),
        ),
    )();
  const sprites = (looks: string[]) => looks.map((name) => node("sprite", { name: name || false }, shape()));

  const command = (): Node =>
    pick<() => Node>(
      () => number(pick("set", "inc"), { variable: pick("score", "if", "a.b") }),
      () => leaf("set", "score + 1", { variable: "a.b" }),
      () => leaf(pick("inc", "dec"), pick("", "1"), { variable: "score" }),
      () => node("play", { sound: "beep" }),
      () =>
        node(
          "if",
          {},
          leaf("value", "score"),
          number("atleast"),
          commands(),
          odds(0.3) && node("else", {}, commands()),
        ),
    )();
  const commands = () => some(1, 2, command);
  const rule = () => rules[rules.push(node("collision", {}, odds(0.2) && leaf("faster", 1), commands())) - 1];
  const timers = () =>
    odds(0.2) &&
    node(
      "timers",
      {},
      some(0, 2, () => node("timer", {}, leaf(pick("every", "after"), 2), commands())),
    );

  /** Where it `isWhole`, nothing around it gives anything. */
  function traits(isWhole: boolean, looks: string[], hasAcceleration: boolean) {
    const collisions = [
      flag("enabled", isWhole ? 1 : 0.4),
      flag("lockstep", 0.1),
      odds(0.2) && leaf("type", pick("box", "pixel")),
    ];
    return [
      sprites(isWhole ? looks : looks.filter(() => odds(0.4))),
      isWhole
        ? [pair("position"), pair("velocity")]
        : [odds(0.4) && halves("position"), odds(0.4) && halves("velocity")],
      hasAcceleration && (isWhole ? pair("acceleration") : odds(0.5) && halves("acceleration")),
      flag("hidden", 0.2),
      flag("fixed", 0.2),
      node("collisions", {}, collisions, odds(0.25) && some(1, 2, rule)),
      odds(0.2) && node("actions", {}, node("action", { name: "go" }, commands())),
      odds(0.2) &&
        node(
          "variables",
          {},
          some(0, 2, (index) => number("variable", { name: `own${index}` })),
        ),
      timers(),
    ];
  }

  function group(depth: number, looks: string[], hasAcceleration: boolean): Node {
    const attributes = { name: named("g"), class: odds(0.15) && "kind" };
    const own = traits(depth === 0, looks, hasAcceleration);
    const rows = odds(0.2) && ["#", ...some(1, 3, () => pick("", " #", "#  # ", ".#."))];
    const member = (index: number) => {
      const symbol = Boolean(rows) && index === 0 && "#";
      const isCounted = !symbol && odds(0.6);
      return node(
        "member",
        { symbol, name: !symbol && !isCounted && odds(0.4) && named("m") },
        odds(0.2) && sprites([pick(...looks)]),
        odds(0.2) ? halves("position") : [odds(0.3) && number("x"), odds(0.3) && number("y")],
        odds(0.2) && halves("velocity"),
        isCounted && [leaf("count", 2), odds(0.6) && halves("gap")],
      );
    };
    const map =
      rows &&
      node(
        "map",
        {},
        rows.map((row) => leaf("row", row)),
        node("gap", {}, leaf("x", pick(8, 90)), odds(0.8) && leaf("y", 8)),
      );
    const isGroup = (index: number) => depth < 2 && !(rows && index === 0) && odds(0.4);
    return node(
      "group",
      attributes,
      own,
      map,
      some(1, pick(1, 3), (index) => (isGroup(index) ? group(depth + 1, looks, hasAcceleration) : member(index))),
    );
  }

  const things = some(1, 3, () => {
    const looks = pick([""], ["up", "down"]);
    return odds(0.6)
      ? group(0, looks, odds(0.3))
      : node("object", { name: named("o") }, traits(true, looks, odds(0.3)));
  });
  for (const each of rules) each.attributes = pick<Node["attributes"]>({}, { edge: "top" }, { object: pick(...names) });

  const input = () => node("input", { button: pick("a", "space  b") }, commands());
  const state = (name: string, shown: string[], isBare: boolean) =>
    node(
      "state",
      { name },
      node(
        "shows",
        {},
        shown.map((object) => node("show", { object })),
      ),
      node("inputs", { keys: !isBare && odds(0.5) && "common" }, !isBare && some(0, 2, input)),
      !isBare &&
        odds(0.4) &&
        node("conditions", {}, node("condition", { variable: "score" }, leaf("atleast", 3), commands())),
      !isBare && timers(),
    );
  const all = things.map(({ attributes }) => attributes.name);
  const globals = ["size", "score", "if", "a.b"].map((name) =>
    leaf("variable", name === "score" ? "size + 1" : 4, { name }),
  );
  return node(
    "game",
    {},
    node(
      "window",
      { name: "Test" },
      [leaf("width", 200), leaf("height", 100), leaf("background", pick("color.black", "#000", "color.blue"))],
      [leaf("fullscreen", pick("true", "false")), leaf("framerate", pick(60, 30))],
      odds(0.2) && node("area", {}, leaf("width", 300), leaf("height", 100)),
    ),
    node("variables", {}, globals),
    node(
      "sounds",
      {},
      node(
        "sound",
        { name: "beep" },
        odds(0.5) && leaf("volume", pick(0.3, 1)),
        leaf("note", 1, { pitch: "A4" }),
        leaf("rest", 1),
      ),
    ),
    node("objects", {}, things),
    node(
      "states",
      {},
      node("keys", { name: "common" }, input()),
      state("playing", odds(0.7) ? all : all.toReversed(), odds(0.5)),
      odds(0.3) &&
        state(
          "other",
          some(0, 3, () => pick(...names)),
          false,
        ),
    ),
  );
}
