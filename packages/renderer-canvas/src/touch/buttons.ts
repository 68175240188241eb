import { ARROWS, PAUSES, WASD } from "../controls/gamepad-map.js";

/** A button on the screen. */
export interface Button {
  readonly key: string;
  readonly label: string;
  /** Up, down, left or right, from 0. An action has none. */
  readonly direction?: number;
}

/** The buttons for the keys that a state binds: one for each direction, then the actions, likeliest first. */
export function buttonsFor(bound: readonly string[]): Button[] {
  const binds = (key: string): boolean => bound.includes(key);
  // An `s` alone is more likely to mean "start" than "down".
  const letters = (binds("w") && binds("s")) || (binds("a") && binds("d")) ? WASD : [];
  const directions = ARROWS.flatMap((arrow, direction) => {
    const key = [arrow, ...letters.slice(direction, direction + 1)].find(binds);
    return key ? [{ key, label: "▲", direction }] : [];
  });
  const rank = (key: string): number => (key === "space" ? 0 : PAUSES.includes(key) ? 2 : 1);
  const actions = bound
    .filter((key) => ![...ARROWS, ...letters, "click"].includes(key))
    .sort((a, b) => rank(a) - rank(b))
    .map((key) => ({ key, label: key.replace(/^num(pad)?|^[lr](?=shift|control|alt|system)|(?<=esc)ape/, "") }));
  return [...directions, ...actions];
}
