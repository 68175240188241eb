import { byId, setText } from "../page/dom.js";
import type { Player } from "./player.js";

/** Wires the buttons and the slider under the game to a player. The result brings them up to date. */
export function createTransport(player: Player): () => void {
  const [pause, frame, state] = [byId("pause"), byId("frame"), byId("state")];
  const slider = byId<HTMLInputElement>("time");
  const speed = byId<HTMLSelectElement>("speed");

  function goTo(goal: number): void {
    player.setPaused(true);
    player.travel(goal);
  }

  pause.addEventListener("click", () => player.setPaused(!player.isPaused));
  byId("step").addEventListener("click", () => player.step());
  // The game keeps the focus, so a key can be held through the steps.
  for (const id of ["step", "back"]) byId(id).addEventListener("mousedown", (event) => event.preventDefault());
  byId("back").addEventListener("click", () => goTo(player.goal - 1));
  // Otherwise the game would move the thumb under the finger.
  slider.addEventListener("pointerdown", () => player.setPaused(true));
  slider.addEventListener("input", () => goTo(slider.valueAsNumber));
  speed.addEventListener("change", () => {
    player.speed = Number(speed.value);
  });

  return () => {
    const { timeline, isPaused, isTravelling, goal } = player;
    const label = isPaused ? "Play" : "Pause";
    if (pause.ariaLabel !== label) Object.assign(pause, { ariaLabel: label, title: label });
    byId("play").toggleAttribute("data-paused", isPaused && timeline !== undefined);
    Object.assign(slider, { min: timeline?.earliest ?? 0, max: timeline?.end ?? 0, value: goal });
    setText(frame, String(timeline?.frame ?? 0));
    const isOnTape = timeline && !isPaused && timeline.frame < timeline.end;
    const doing = isTravelling ? "catching up" : isOnTape && "replaying";
    setText(state, [timeline?.game?.state, doing].filter(Boolean).join(" · "));
  };
}
