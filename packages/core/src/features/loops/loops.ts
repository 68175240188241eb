import type { Run } from "../../commands/verb.js";
import type { Feature } from "../../frame/feature.js";
import { meterCommands } from "../../logic/meter.js";
import { eachRounds, type Rounds, repeatRounds, spawnRounds } from "../../logic/rounds.js";

const loop =
  ({ begin, next }: Rounds, run: Run): Run =>
  (self) => {
    for (begin(self); next(self); ) run(self);
  };

/** The commands that fill slots: `<let>`, `<each>`, `<repeat>` and `<spawn>`. */
export const loops: Feature<"let" | "each" | "repeat" | "spawn"> = {
  name: "loops",
  verbs: ["let", "each", "repeat", "spawn"],

  start(parts) {
    const frames = meterCommands(parts);
    return {
      verbs: {
        each: (value, context) => loop(eachRounds(parts, value, context), context.compileCommands(value.commands)),
        repeat: (value, context) => loop(repeatRounds(parts, value, context), context.compileCommands(value.commands)),
        spawn: (value, context) => loop(spawnRounds(parts, value, context), context.compileCommands(value.commands)),

        let({ values, if: guard = 1 }, context) {
          const allows = context.compile(guard);
          const given = values.map(({ value }) => context.compile(value));
          const slots = values.map(({ slot }) => frames.claim(slot));
          const amounts = new Float64Array(values.length);
          return (self) => {
            let isMade = Boolean(allows(self));
            for (let at = 0; isMade && at < given.length; at++) {
              amounts[at] = given[at](self);
              isMade = !Number.isNaN(amounts[at]);
            }
            for (let at = 0; at < slots.length; at++) frames.slots[frames.base + slots[at]] = isMade ? amounts[at] : 0;
          };
        },
      },
    };
  },
};
