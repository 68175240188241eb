import { hasWord } from "../../definition/words.js";
import type { Feature } from "../../frame/feature.js";
import { framesOf } from "../../logic/frames.js";
import { compileFirst, compilePart, compileSelection } from "../../logic/selections.js";
import type { Access } from "../../values/properties.js";

/** Locals, and objects that are known only as the game plays: `it`, `tiles[i]`, a routine's `self`. */
export const slots: Feature = {
  name: "slots",
  isUsedBy: ({ routines }, words) => routines !== undefined || hasWord(words, "local", "part", "selections"),

  start(parts) {
    const { values } = parts;
    const frames = framesOf(parts);
    const locals: Access = {
      read: (slot) => frames.slots[frames.base + slot],
      write(slot, value) {
        frames.slots[frames.base + slot] = value + 0;
      },
    };

    values.compileSelection = (selection, scope) => compileSelection(parts, selection, scope);
    values.readers.local = ({ slot }) => {
      frames.claim(slot);
      return () => frames.slots[frames.base + slot];
    };
    values.targets.local = ({ slot }) => {
      frames.claim(slot);
      return (_, visit, amount) => visit(locals, slot, amount);
    };
    values.readers.part = ({ of, name }, scope) => {
      const first = compileFirst(parts, of, scope);
      const accessOf = compilePart(parts, name, scope.source);
      return (self) => {
        const object = first(self);
        const access = object < 0 ? undefined : accessOf(object);
        return access ? access.read(object) : Number.NaN;
      };
    };
    values.targets.part = ({ of, name }, scope) => {
      const select = compileSelection(parts, of, scope);
      // Of a class, as of a group, it changes those that have it.
      const accessOf = of.by === "class" ? values.accessOfAny(name) : compilePart(parts, name, scope.source);
      return (self, visit, amount) => {
        for (const { start, end } of select(self)) {
          frames.steps += end - start - 1;
          for (let object = start; object < end; object++) visit(accessOf(object), object, amount);
        }
      };
    };
    return {};
  },
};
