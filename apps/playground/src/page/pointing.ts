/** Gives a function that tells whether the last thing done was with a mouse or a finger, not the keyboard. */
export function watchPointing(): () => boolean {
  let last = "";
  const note = ({ type }: Event): void => {
    last = type;
  };
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, note, { capture: true });
  return () => last === "pointerdown";
}
