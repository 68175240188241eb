import { test } from "vitest";
import { BOX, expectOneError } from "./short.js";

const AROUND = `<variables n="0"/><list name="xs">1, 2</list><group name="row" count="3">${BOX}<variables hp="1"/></group>`;
const thing = (inside, attributes = "") => `<object name="a" ${attributes}>${BOX}${inside}</object>`;
const doing = (commands, more = "") => thing(`<input button="z">${commands}</input>`) + more;
const value = (text) => doing(`<set n="${text}"/>`);
const inState = (commands) => `<state name="s"><input button="z">${commands}</input></state>`;

test.each([
  [doing('‸<set n="n < 1"/>'), "bad-xml", "written lt"],
  [value("n &‸& 1"), "bad-xml", 'write "and"'],
  [value("n ‸= 1"), "bad-expression", 'write "=="'],
  [value("n ‸|| 1"), "bad-expression", 'write "or"'],
  [value("1 lt n ‸le 3"), "bad-expression", "do not chain"],
  [value("‸clamp(1)"), "bad-expression", "three numbers"],
  [value("‸it.x"), "misplaced-it", "means nothing here"],
  [value("count(‸rwo)"), "unknown-object", 'did you mean "row"?'],
  [value("sum(row, ‸it.hpp)"), "unknown-variable", 'did you mean "hp"?'],
  [value("distance(‸other, a)"), "misplaced-other", "touch rule"],
  [value("‸xs"), "unknown-name", '"xs[0]"'],
  [value("‸xs[2]"), "out-of-range", "from 0 to 1"],
  [value("‸row[1]"), "unknown-name", '"row[0].x"'],
  [value("down(‸spcae)"), "unknown-key", 'did you mean "space"?'],
  [value("if(1, 2, ‸lost)"), "unknown-name", '"lost"'],
  [doing('<let speedy="1"/><set ‸spedy="1"/>'), "unknown-name", 'did you mean "speedy"?'],
  [doing('<let ‸it="1"/>'), "bad-name", "reserved"],
  [doing('<each of="row" as="b"><set ‸b.index="2"/></each>'), "unknown-variable", "not changed"],
  [doing('‸<repeat><inc n="1"/></repeat>'), "missing-attribute", "for ever"],
  [doing('‸<move direction="up" if="n">1</move>'), "misplaced-command", "on the <input>"],
  [doing('<spawn object="row" ‸hpp="1"/>'), "unknown-variable", 'did you mean "hp"?'],
  [doing('<tween seconds="1" ‸self.vx="1"/>'), "bad-value", 'not "self.vx"'],
  [doing('<load object="‸row">1</load>'), "bad-map", "no group that has a <map>"],
  [doing('<call routine="‸r"/>'), "unknown-routine", '"r"'],
  [doing('‸<call routine="r"/>', '<routine name="r" takes="amount"/>'), "missing-attribute", 'amount="…"'],
  [doing('<call routine="r" ‸amout="1"/>', '<routine name="r" takes="amount"/>'), "unknown-attribute", '"amount"?'],
  [doing('<call routine="r"/>', '<routine name="r"><inc ‸self.hp="1"/></routine>'), "unknown-variable", 'routine "r"'],
  ['<routine name="r">‸<reset/></routine>', "misplaced-command", "<restart/>"],
  [
    `${inState('<call routine="r"/>')}<routine name="r"><call routine="q"/></routine><routine name="q">‸<die/></routine>`,
    "misplaced-self",
    "only states",
  ],
  [inState("‸<die/>"), "misplaced-command", 'needs object="…"'],
  [thing('<sequence><each of="row">‸<wait seconds="1"/></each></sequence>'), "misplaced-command", "<sequence>"],
  [thing("", 'vx="‸count(row)"'), "not-constant", "a starting value cannot ask"],
  ['<state name="s" ‸over="s"/>', "circular-value", "over itself"],
  ['<kept ‸n="1"/>', "duplicate-name", "also declared"],
  ['‸<list name="ys" size="1e7"/>', "size-limit", "1,000,000"],
])("%s", (marked, code, words) => expectOneError(AROUND + marked, code, words));
