import { type Choices, keyOfTap } from "../controls/choices.js";
import { ARROWS, PAUSES, WASD } from "../controls/gamepad-map.js";

/** A button on the screen. */
export interface Button {
  readonly key: string;
  readonly label: string;
  /** Up, down, left or right, from 0. An action has none. */
  readonly direction?: number;
  /** Whether it is in the second pad, under the right thumb. */
  readonly isSecond?: boolean;
}

/** The buttons for the keys that a state binds: the directions, then the actions, likeliest first. */
export function buttonsFor(bound: readonly string[], choices: Choices | undefined): Button[] {
  const binds = (key: string): boolean => bound.includes(key);
  // An `s` alone is more likely to mean "start" than "down".
  const letters = (binds("w") && binds("s")) || (binds("a") && binds("d")) ? WASD : [];
  const pairs = ARROWS.map((arrow, at) => [arrow, ...letters.slice(at, at + 1)].filter(binds));
  // An arrow that does something other than its letter is another player's. The letters are then on the left.
  const isForTwo = pairs.some((pair) => new Set(pair.map((key) => choices?.get(key))).size > 1);
  const directions = pairs.flatMap((pair, direction) =>
    pair
      .slice(0, isForTwo ? 2 : 1)
      .map((key) => ({ key, label: "▲", direction, isSecond: isForTwo && ARROWS.includes(key) })),
  );
  const rank = (key: string): number => (key === "space" ? 0 : PAUSES.includes(key) ? 2 : 1);
  const isOneChoice = keyOfTap(bound, choices) !== undefined;
  const actions = bound
    .filter((key) => ![...ARROWS, ...letters, "click", "rightclick"].includes(key))
    .sort((a, b) => rank(a) - rank(b))
    // Where there is nothing to choose, one button will do, and leaves the game more room.
    .filter((key, at) => !isOneChoice || at === 0 || PAUSES.includes(key))
    .map((key) => ({ key, label: key.replace(/^num(pad)?|^[lr](?=shift|control|alt|system)|(?<=esc)ape/, "") }));
  return [...directions, ...actions];
}
