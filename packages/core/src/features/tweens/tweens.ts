import type { GameDefinition, Target } from "@tagcade/model";
import type { VerbContext } from "../../commands/verb.js";
import { framesIn, gameHas } from "../../definition/uses.js";
import { damaged } from "../../errors/errors.js";
import type { Feature } from "../../frame/feature.js";
import type { Access } from "../../values/properties.js";
import { EASE_NAMES, TweenList } from "./tween-list.js";

const CORNERS = new Map([
  ["cx", "x"],
  ["cy", "y"],
]);

/** What a bare `<reset/>` puts back. */
const PLACE = ["x", "y", "heading"];

const canTween = ({ op }: Target): boolean => op !== "local" && op !== "item";

/** The names of all that a game's tweens change, and of what is the same value under another name. */
function tweenedNames(definition: GameDefinition): string[] {
  const found = new Set<string>();
  gameHas(definition, ({ type, value }) => {
    // A plug-in's <tween> may hold anything.
    if (type === "tween" && Array.isArray(value?.values))
      for (const each of value.values) found.add(each?.variable?.name);
    return false;
  });
  for (const [middle, corner] of CORNERS) if (found.has(middle) || found.has(corner)) found.add(middle).add(corner);
  return [...found];
}

/** `<tween>`. */
export const tweens: Feature<"tween"> = {
  name: "tweens",
  verbs: ["tween"],

  start({ definition, names, state, bodies, resets, values }) {
    const tweened = tweenedNames(definition);
    const corners = tweened.map((name) => tweened.indexOf(CORNERS.get(name) ?? name));
    const ofObjects = tweened.map((name) => values.accessOfAny(name));
    const ofGlobals: Access[] = [];

    function accessOf(object: number, name: number): Access | undefined {
      if (object >= 0) return ofObjects[name](object);
      if (names.globals.has(tweened[name])) ofGlobals[name] ??= values.accessOfGlobal(tweened[name]);
      return ofGlobals[name];
    }

    const isProperty = (object: number, name: number): boolean =>
      object >= 0 && names.variableOf(object, tweened[name]) < 0;

    const list = new TweenList(definition, state, {
      names: tweened,
      has: (object, name) => accessOf(object, name)?.write !== undefined,
      sameAs: (object, name) =>
        corners[name] !== name && isProperty(object, name) && isProperty(object, corners[name]) ? corners[name] : name,
      isPaused: (object) => object >= 0 && !bodies.isActive(object),
      write: (object, name, value) => accessOf(object, name)?.write?.(object, value),
    });

    /** Gives what starts the tween of each value that a target stands for. */
    function compileBegin(target: Target, ease: number, context: VerbContext) {
      if (!canTween(target)) throw damaged("definition", `it has a <tween> of "${target.name}", which cannot have one`);
      const name = tweened.indexOf(target.name);
      const reach = values.compileTarget(target, context);
      return (self: number, to: number, frames: number): void =>
        reach(
          self,
          (access, object) => {
            if (access?.write)
              list.begin(target.op === "global" ? -1 : object, name, access.read(object), to, ease, frames);
          },
          to,
        );
    }

    values.watchChanges = (target) => {
      const name = tweened.indexOf(target.name);
      if (name < 0 || !canTween(target)) return undefined;
      return (object) => list.end(target.op === "global" ? -1 : object, name);
    };
    resets.onRestore.push((object) => {
      for (let name = 0; name < tweened.length; name++) list.end(object, name);
    });
    resets.onGameReset.push(() => list.endAll());
    return {
      refresh: () => list.refresh(),
      stages: { stepTweens: () => list.step() },
      services: { tweens: () => list.report((object) => names.nameOf(object)) },
      refinements: {
        reset({ object }, { place }, plain) {
          if (object !== undefined || place === "state") return plain;
          const ended = PLACE.map((name) => tweened.indexOf(name)).filter((name) => name >= 0);
          return (self) => {
            plain(self);
            for (const name of ended) if (isProperty(self, name)) list.end(self, name);
          };
        },
      },
      verbs: {
        /** Every end is worked out first. One that is not finite skips only its own tween. */
        tween({ seconds, ease, values: given }, context) {
          const length = context.compile(seconds);
          const ends = given.map(({ value }) => context.compile(value));
          const begins = given.map(({ variable }) => compileBegin(variable, EASE_NAMES.indexOf(ease), context));
          return (self) => {
            const frames = framesIn(definition, length(self));
            if (Number.isNaN(frames)) return;
            ends
              .map((end) => end(self))
              .forEach((to, index) => {
                if (!Number.isNaN(to)) begins[index](self, to, frames);
              });
          };
        },
      },
    };
  },
};
