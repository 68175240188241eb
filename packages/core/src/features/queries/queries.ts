import { KEYS, LOGIC_OPERATORS, type LogicReference, type Selection } from "@tagcade/model";
import type { Value } from "../../definition/compile-expression.js";
import { hasWord } from "../../definition/words.js";
import type { Feature } from "../../frame/feature.js";
import { framesOf } from "../../logic/frames.js";
import { stepsOf } from "../../logic/meter.js";
import { compileFirst, compileSelection, FAILED } from "../../logic/selections.js";
import type { Scope } from "../../values/values.js";

type Total = Extract<LogicReference, { readonly op: "count" | "sum" | "least" | "most" }>;

/** `count`, `sum`, `least`, `most`, `distance`, `bearing` and `down`. */
export const queries: Feature = {
  name: "queries",
  isUsedBy: (_, words) => hasWord(words, "count", "sum", "least", "most", "distance", "bearing", "down"),

  start(parts) {
    const { bodies, keys, values } = parts;
    const { readers } = values;
    const frames = framesOf(parts);

    function compileTotal({ op, of, slot, value = 1 }: Total, scope: Scope): Value {
      const select = compileSelection(parts, of, scope);
      const read = scope.read(value);
      const steps = stepsOf(value);
      frames.claim(slot);
      return (self) => {
        const spans = select(self);
        if (spans === FAILED) return Number.NaN;
        let total = 0;
        let isFirst = true;
        for (const { start, end } of spans) {
          frames.spend((end - start) * steps, scope.source);
          for (let object = start; object < end; object++) {
            if (!bodies.isInPlay(object)) continue;
            frames.slots[frames.base + slot] = object;
            const number = read(self);
            if (!Number.isFinite(number)) return Number.NaN;
            if (op === "count") total += number === 0 ? 0 : 1;
            else if (op === "sum") total += number;
            else if (isFirst || (op === "least" ? number < total : number > total)) total = number;
            isFirst = false;
          }
        }
        return total;
      };
    }

    const between =
      (measure: (dx: number, dy: number, unused: number) => number) =>
      ({ from, of }: { readonly from: Selection; readonly of: Selection }, scope: Scope): Value => {
        const [first, second] = [from, of].map((selection) => compileFirst(parts, selection, scope));
        return (self) => {
          const a = first(self);
          const b = second(self);
          if (a < 0 || b < 0) return Number.NaN;
          return measure(
            bodies.middleOf(b, 0) - bodies.middleOf(a, 0),
            bodies.middleOf(b, 1) - bodies.middleOf(a, 1),
            0,
          );
        };
      };

    readers.count = readers.sum = readers.least = readers.most = compileTotal;
    readers.distance = between(LOGIC_OPERATORS.hypot);
    readers.bearing = between(LOGIC_OPERATORS.angle);
    readers.down = ({ key }) => {
      const index = KEYS.indexOf(key);
      return () => (keys.isDown(index) ? 1 : 0);
    };
    return {};
  },
};
