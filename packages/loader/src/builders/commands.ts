import type { Builder, CommandValues } from "@tagcade/model";
import type { Limits } from "../limits/limits.js";
import { withNumber } from "./shorthand.js";

/** Where each may stand is in `game/places.ts`. */
export function commandBuilders(limits: Limits): Builder[] {
  const amount = withNumber(limits);
  const amountOrOne = withNumber(limits, 1);
  const commands: Record<keyof CommandValues, Partial<Builder>> = {
    bounce: {},
    deflect: amount,
    stick: {},
    wrap: {},
    carry: {},
    die: {},
    stop: {},
    reverse: {},
    reset: { attributes: { object: "name?" } },
    inc: { attributes: { variable: "string" }, ...amountOrOne },
    dec: { attributes: { variable: "string" }, ...amountOrOne },
    set: { attributes: { variable: "string" }, ...amount },
    move: { attributes: { direction: "direction" }, ...amount },
    hop: { attributes: { direction: "direction" }, ...amount },
    jump: { attributes: { direction: "direction" }, socket: { distance: "expression", seconds: "expression?" } },
    accelerate: { attributes: { direction: "direction", burn: "name?" }, ...amount },
    thrust: { attributes: { burn: "name?" }, ...amount },
    turn: { attributes: { direction: "turn-direction" }, ...amount },
    fire: { attributes: { object: "name" } },
    release: { attributes: { object: "name" }, ...amountOrOne },
    reveal: { attributes: { object: "name" }, ...amountOrOne },
    become: { attributes: { sprite: "name", object: "name?" } },
    trigger: { attributes: { object: "name", action: "name" } },
    push: { attributes: { state: "name" } },
    pop: {},
    play: { attributes: { sound: "name" } },
    tell: {
      attributes: { to: "string", message: "message", action: "name?" },
      socket: { by: "expression?", angles: "expression?", target: "pair?", frames: "expression?" },
    },
    if: { socket: { value: "expression", atleast: "expression?", atmost: "expression?" }, offers: "commands" },
    steer: { attributes: { direction: "direction?", toward: "name?", away: "name?" }, ...amount },
  };
  return [
    { type: "turn-direction", words: ["left", "right"] },
    { type: "else", under: ["if"], socket: {}, offers: "commands" },
    { type: "message", words: ["turn", "pose", "reach", "perform"] },
    ...Object.entries(commands).map(([type, rest]) => ({ type, under: ["commands"], socket: {}, ...rest })),
  ];
}
