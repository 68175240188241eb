import type { Selection } from "@tagcade/model";
import { hasWord } from "../../definition/words.js";
import type { Feature } from "../../frame/feature.js";
import { framesOf } from "../../logic/frames.js";
import { compileFirst, compileSelection, FAILED, fixedSpansOf, membersOf } from "../../logic/selections.js";
import { FLUSH } from "../../shapes/contact.js";
import type { Scope } from "../../values/values.js";
import { BoxIndex } from "./box-index.js";

/** So few are quicker to try than to keep an index of. */
const FEW = 12;

/** The steps that a look in an index counts for. */
const LOOK_STEPS = 2;

/** `at` and `overlaps`. With an index, each must equal a test of every object. */
export const nearness: Feature = {
  name: "nearness",
  isUsedBy: (_, words) => hasWord(words, "at", "overlaps"),

  start(parts) {
    const { bodies, resets, values } = parts;
    const frames = framesOf(parts);
    const indexes: BoxIndex[] = [];
    const bySelection = new Map<string, BoxIndex | undefined>();
    /** What is being asked about: its left, top, right and bottom. */
    const box = new Float64Array(4);

    function indexOf(selection: Selection): BoxIndex | undefined {
      if (selection.by !== "name" && selection.by !== "class") return undefined;
      const key = `${selection.by} ${selection.name}`;
      if (bySelection.has(key)) return bySelection.get(key);
      const members = membersOf(fixedSpansOf(parts, selection) ?? []);
      const index = members.length > FEW ? new BoxIndex(bodies, members) : undefined;
      bySelection.set(key, index);
      if (index) indexes.push(index);
      return index;
    }

    /** Whether an object holds the box's corner on an axis or, if the box is that of `asker`, overlaps it. */
    function meetsOn(object: number, axis: number, asker: number): boolean {
      const start = bodies.positionOf(object, axis);
      const end = start + bodies.sizeOf(object, axis);
      return asker < 0
        ? start <= box[axis] && box[axis] < end
        : box[axis + 2] - start > FLUSH && end - box[axis] > FLUSH;
    }

    const meets = (object: number, asker: number): boolean =>
      object !== asker && bodies.isInPlay(object) && meetsOn(object, 0, asker) && meetsOn(object, 1, asker);

    /** Counts those of a selection that meet the box of `asker`, or hold a point if that is -1. */
    function compileCount(of: Selection, scope: Scope): (self: number, asker: number, x: number, y: number) => number {
      const index = indexOf(of);
      const select = compileSelection(parts, of, scope);
      return (self, asker, x, y) => {
        // First, since an index in it may ask about another box.
        const spans = select(self);
        if (spans === FAILED) return Number.NaN;
        box[0] = x;
        box[1] = y;
        box[2] = asker < 0 ? x : x + bodies.sizeOf(asker, 0);
        box[3] = asker < 0 ? y : y + bodies.sizeOf(asker, 1);
        let count = 0;
        if (index) {
          const near = index.near(box[0], box[1], box[2], box[3]);
          frames.spend(LOOK_STEPS + near, scope.source);
          for (let at = 0; at < near; at++) if (meets(index.found[at], asker)) count++;
          return count;
        }
        for (const { start, end } of spans) {
          frames.spend(end - start, scope.source);
          for (let object = start; object < end; object++) if (meets(object, asker)) count++;
        }
        return count;
      };
    }

    function refresh(isPatched?: boolean): void {
      if (!isPatched) for (const index of indexes) index.markAllChanged();
    }

    values.readers.at = (query, scope) => {
      const count = compileCount(query.of, scope);
      const [readX, readY] = [query.x, query.y].map(scope.read);
      return (self) => {
        const x = readX(self);
        const y = readY(self);
        return Number.isFinite(x) && Number.isFinite(y) ? count(self, -1, x, y) : Number.NaN;
      };
    };
    values.readers.overlaps = ({ from, of }, scope) => {
      const first = compileFirst(parts, from, scope);
      const count = compileCount(of, scope);
      return (self) => {
        const asker = first(self);
        return asker < 0 ? Number.NaN : count(self, asker, bodies.positionOf(asker, 0), bodies.positionOf(asker, 1));
      };
    };
    bodies.onChange = (object) => {
      for (let at = 0; at < indexes.length; at++) indexes[at].markChanged(object);
    };
    resets.onSeed.push(() => refresh());
    return { refresh };
  },
};
