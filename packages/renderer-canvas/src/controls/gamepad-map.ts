export const ARROWS = ["up", "down", "left", "right"];
export const WASD = ["w", "s", "a", "d"];
export const PAUSES = ["p", "pause", "escape"];

/** The index of "up" in the standard layout. Down, left and right follow it. */
export const FIRST_DIRECTION = 12;
const BACK = 8;
const START = 9;

/** The key that a button of the standard layout stands for, given the keys that the game binds. Players count from 0. */
export function keyOfButton(button: number, player: number, bound: readonly string[]): string | undefined {
  const firstBound = (keys: readonly (string | undefined)[]): string | undefined =>
    keys.find((key) => key && bound.includes(key));
  if (button >= FIRST_DIRECTION) {
    const choices = [ARROWS[button - FIRST_DIRECTION], WASD[button - FIRST_DIRECTION]];
    return firstBound(player % 2 === 0 ? choices : choices.reverse());
  }
  if (button === START) return firstBound(["p", "pause", "enter", "escape", "space"]);
  if (button === BACK) return firstBound(["escape", "backspace"]);
  if (button > START) return undefined;
  const taken = [...ARROWS, ...WASD, ...PAUSES, "click", "rightclick"];
  const actions = [...new Set(["space", "enter", ...bound])].filter(
    (key) => bound.includes(key) && !taken.includes(key),
  );
  return actions[button] ?? actions[0];
}
