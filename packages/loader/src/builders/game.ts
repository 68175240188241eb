import type { Builder } from "@tagcade/model";
import { DEFAULT_LIMITS, type Limits } from "../limits/limits.js";
import { commandBuilders } from "./commands.js";
import { OBJECT_BUILDERS } from "./objects.js";
import { strict, withNumber } from "./shorthand.js";
import { soundBuilders } from "./sounds.js";
import { SPRITE_BUILDERS } from "./sprites.js";
import { STATE_BUILDERS } from "./states.js";
import { valueBuilders } from "./values.js";

/** The grammar of a game, as data. Its puppets and actors are among the builders of worlds. */
export function gameBuilders(limits: Limits = DEFAULT_LIMITS): Builder[] {
  return strict([
    {
      type: "game",
      socket: { window: "window", variables: "variables", sounds: "sounds?", objects: "objects", states: "states" },
    },
    {
      type: "window",
      attributes: { name: "string" },
      socket: {
        width: "whole",
        height: "whole",
        background: "color",
        fullscreen: "boolean",
        framerate: "whole",
        area: "area?",
      },
    },
    { type: "area", socket: { width: "whole", height: "whole" } },
    { type: "variables", socket: { variable: "variable*" } },
    { type: "variable", attributes: { name: "name" }, ...withNumber(limits) },
    ...valueBuilders(limits),
    ...soundBuilders(limits),
    ...OBJECT_BUILDERS,
    ...SPRITE_BUILDERS,
    ...commandBuilders(limits),
    ...STATE_BUILDERS,
  ]);
}
