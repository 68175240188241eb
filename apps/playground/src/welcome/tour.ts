// The tour's game, and the edits that build it.

import { attributeOf, type Tag, type Tags } from "../text/tags.js";

export interface Step {
  readonly title: string;
  readonly text: string;
  /** The edit, if it has one. */
  readonly adds?: {
    readonly lines: string;
    /** The name of the element that they go at the end of. By default that is the game. */
    readonly into?: string;
    /** Tells the tag that shows the step to be done, whoever typed it. */
    is(tag: Tag): boolean;
  };
  /** What to try once it is done. */
  readonly after?: string;
}

export const TOUR_START = `<tagcade>
  <window name="Tour" width="640" height="384" background="#1b2a41"/>
</tagcade>
`;

export const STEPS: readonly Step[] = [
  {
    title: "A hero",
    text: "A game is one XML file, and this one is only a window so far. An object is a thing in it. Type these lines in, or have them added.",
    after:
      "The cursor is in its bitmap, so the painter has opened below. Draw on it, or add a colour, and watch the text and the game change.",
    adds: {
      lines: `<object name="hero" x="52" y="52">
  <bitmap scale="3" color="#ffd84d">
    ..****..
    .******.
    **.**.**
    ********
    *.****.*
    .*....*.
    ..****..
    .**..**.
  </bitmap>
</object>`,
      is: ({ type }) => type === "bitmap",
    },
  },
  {
    title: "Keys",
    text: "An input says what a key makes its object do. A move lasts for as long as the key is down.",
    after:
      "Click the game, and walk with the arrows. Then change a 3 to a 6: the game plays your keys again, at the new speed.",
    adds: {
      into: "hero",
      lines: ["left", "right", "up", "down"]
        .map((way) => `<input button="${way}"><move direction="${way}">3</move></input>`)
        .join("\n"),
      is: ({ type }) => type === "own-input",
    },
  },
  {
    title: "A level",
    text: "A group says once what many objects share. With a map, one of them stands on each tile that has its symbol.",
    after: "The painter now has walls and gems. Build your own level with them.",
    adds: {
      lines: `<group name="level">
  <map gap="32, 32">
    ####################
    #......#...........#
    #......#...o....o..#
    #......#...........#
    #..#####....####...#
    #...........#......#
    #.o.........#..o...#
    #...........#......#
    #.....####..####...#
    #...o....#.........#
    #........#..o......#
    ####################
  </map>
  <group name="walls" symbol="#"><rectangle width="32" height="32" color="#46608a"/></group>
  <group name="gems" symbol="o" x="8" y="8"><circle radius="8" color="#5ef2c0"/></group>
</group>`,
      is: ({ type }) => type === "map",
    },
  },
  {
    title: "A sound",
    text: "A tune is notes, each with its beats after a colon.",
    after: "The triangle before it plays it. Try other notes, or the wave square.",
    adds: {
      lines: '<sound name="ding" wave="triangle"><tune>E5:1/8 G5:1/8 C6:1/3</tune></sound>',
      is: ({ type }) => type === "sound",
    },
  },
  {
    title: "Rules",
    text: "A collision is a rule: when the hero touches this, do that. Walls stop it, and gems are taken.",
    after: "Take a gem. Then pause the game, and drag the hero or a gem somewhere else.",
    adds: {
      into: "hero",
      lines: `<collision object="walls"><stick/></collision>
<collision object="gems"><die object="other"/><play sound="ding"/></collision>`,
      is: ({ type }) => type === "collision",
    },
  },
  {
    title: "Winning",
    text: "A state is a screen. The game starts in the first, and goes to the second when no gem is left.",
    after: 'Press "Can it be won?" under the game, and watch it play itself.',
    adds: {
      lines: `<state name="playing" shows="level hero">
  <when test="count(gems) == 0"><go state="won"/></when>
</state>
<state name="won" over="playing">
  <object name="cheer" cx="320" cy="192"><text content="YOU WIN" size="72" font="pixel"/></object>
  <input button="space"><restart/></input>
</state>`,
      is: ({ type }) => type === "state",
    },
  },
  {
    title: "It is yours",
    text: "This is a draft now, kept in this browser. Share gives a link that holds the whole game, and Download a page that plays offline. Ctrl+Space lists what can stand wherever the cursor is, and the gallery has games to take apart.",
  },
];

/** The element that a step's lines go in. */
export const hostOf = ({ all }: Tags, into: string | undefined): Tag | undefined =>
  all.find((tag) =>
    into === undefined ? tag.type === "game" : tag.type === "object" && attributeOf(tag, "name") === into,
  );
