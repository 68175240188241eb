import type { GameAccess } from "@tagcade/model";
import { ENABLED, IN_PLAY } from "../../bodies/fields.js";
import { SIDE_NAMES } from "../../bodies/sides.js";
import type { VerbContext } from "../../commands/verb.js";
import type { Parts } from "../../frame/feature.js";
import type { Access } from "../../values/properties.js";

/** The public face of what a built-in verb gets. A plug-in's mistake is a `RangeError`, and never spoils the state. */
export function createAccess(
  { definition, names, state, events, bodies, resets, values }: Parts,
  { compile, compileCommands, select, source, place }: VerbContext,
  ownState: () => unknown,
): GameAccess {
  function checked(object: number): number {
    if (Number.isInteger(object) && object >= 0 && object < bodies.count) return object;
    throw new RangeError(
      `there is no object ${object}: a state's command has no self, and only a touch rule has an other`,
    );
  }

  function write(access: Access, name: string, object: number, value: number): void {
    if (!access.write) throw new RangeError(`"${name}" can only be read`);
    if (Number.isFinite(value)) access.write(object, value);
    else events.warnNotFinite(source);
  }

  return {
    compile,
    compileCommands,
    random: state.random,
    get frame() {
      return state.frame;
    },
    get state() {
      return ownState();
    },
    get other() {
      return place === "touch" ? values.cause.other : -1;
    },
    get side() {
      return place === "touch" || place === "edge" ? SIDE_NAMES[values.cause.side] : undefined;
    },
    select(name) {
      const isOwn = name === "self" ? place !== "state" : name === "other" && place === "touch";
      if (!isOwn && !names.spans.has(name)) throw new RangeError(`there is no object "${name}" to select here`);
      const selector = select(name);
      return (self) => {
        const [{ start, end } = { start: 0, end: 0 }] = selector(self);
        return Array.from({ length: end - start }, (_, index) => start + index).filter(
          (object) => !definition.objects[object].isPlaceholder,
        );
      };
    },
    nameOf: (object) => names.nameOf(checked(object)),
    isInPlay: (object) => bodies.isInPlay(checked(object)),
    setInPlay(object, isInPlay) {
      if (isInPlay) {
        resets.bringIntoPlay(checked(object), true);
        bodies.notePlaced?.(object);
      } else bodies.changeFlags(checked(object), 0, IN_PLAY | ENABLED);
    },
    place(object, x, y) {
      checked(object);
      if (!Number.isFinite(x) || !Number.isFinite(y)) return;
      bodies.place(object, x, y);
      bodies.notePlaced?.(object);
    },
    value(name) {
      const accessOfAny = values.accessOfAny(name);
      const accessOf = (object: number): Access => {
        const access = accessOfAny(checked(object));
        if (!access) throw new RangeError(`"${names.nameOf(object)}" has no variable or property "${name}"`);
        return access;
      };
      return {
        read: (object) => accessOf(object).read(object),
        write: (object, value) => write(accessOf(object), name, object, value),
      };
    },
    global(name) {
      if (!names.globals.has(name)) throw new RangeError(`there is no global variable "${name}"`);
      const access = values.accessOfGlobal(name);
      return { read: () => access.read(-1), write: (value) => write(access, name, -1, value) };
    },
  };
}
