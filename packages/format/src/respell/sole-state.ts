import { type Element, hasInclude, isWritten, leaveOut } from "../xml/element.js";

/** A game's one state goes, if it is what a game with none would get. */
export function leaveOutSoleState(root: Element): void {
  const [state, other] = root.children.filter(({ tag }) => tag === "state");
  const isWrapped = root.children.some(({ tag }) => tag === "states" || tag === "objects");
  if (!state || other || isWrapped || hasInclude(root)) return;
  const names = root.children
    .filter(({ tag }) => tag === "object" || tag === "group")
    .map(({ attributes }) => attributes.get("name"));
  const shows = state.children.filter(isWritten);
  const showsAll =
    shows.length === names.length &&
    shows.every(
      ({ tag, attributes }, at) => tag === "show" && attributes.size === 1 && attributes.get("object") === names[at],
    );
  if (showsAll && state.attributes.size === 1 && state.attributes.get("name") === "playing") leaveOut(state);
}
