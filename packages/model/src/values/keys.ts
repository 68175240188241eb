const numbered = (prefix: string, first: number, last: number): string[] =>
  Array.from({ length: last - first + 1 }, (_, index) => prefix + (first + index));

/** Every key that a game can bind. Snapshots store a key by its place here, so new keys go at the end. */
export const KEYS: readonly string[] = [
  ..."abcdefghijklmnopqrstuvwxyz",
  ...numbered("num", 0, 9),
  ...numbered("numpad", 0, 9),
  ...numbered("f", 1, 15),
  ..."left right up down space enter escape backspace tab home end pageup pagedown insert delete".split(" "),
  ..."pause menu add subtract multiply divide".split(" "),
  ..."lshift rshift lcontrol rcontrol lalt ralt lsystem rsystem".split(" "),
  ..."[];,.'/\\~=-",
  "click",
  "rightclick",
];

/** Those that a `<game>` can bind. */
export const GAME_KEYS: readonly string[] = KEYS.slice(0, KEYS.indexOf("click") + 1);
