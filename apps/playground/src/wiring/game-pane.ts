import type { Diagnostic, Source } from "@tagcade/core";
import { createWebAudio, type WebAudio } from "@tagcade/renderer-canvas";
import { createDisplay, type Display } from "../display/display.js";
import { Overlay } from "../display/overlay.js";
import type { Picked } from "../display/pick.js";
import { Inspector, type Reach } from "../inspector/inspector.js";
import type { Build } from "../loading/build.js";
import { wireButtons } from "../page/commands.js";
import { byId, setText } from "../page/dom.js";
import { attempt, warn } from "../page/notices.js";
import { watchPointing } from "../page/pointing.js";
import { KeptValues } from "../play/kept-values.js";
import { Player } from "../play/player.js";
import { Runs } from "../play/runs.js";
import { SeedField } from "../play/seed-field.js";
import type { RunInput } from "../play/timeline.js";
import { createTransport } from "../play/transport.js";
import { SearchPanel } from "../search/search-panel.js";

export interface GamePaneListeners {
  onReveal(source: Source, reach: Reach): void;
  onFault(diagnostic: Diagnostic): void;
  /** Someone has typed another seed. */
  onSeed(): void;
  /** Starts an edit that is waiting. */
  settle(): Promise<void>;
}

/** The running game, and all that looks at it. */
export interface GamePane {
  readonly player: Player;
  readonly display: Display;
  readonly audio: WebAudio;
  readonly seed: SeedField;
  /** Is told when an object is pressed on the paused stage. */
  onGrab(name: string, event: PointerEvent): void;
  /** Plays a build: with the same keys up to the same frame if that is asked for, and otherwise from its start. */
  show(build: Build): void;
  /** Plays a run from its start, on the build that is on show. The player's own is kept. */
  watch(run: RunInput): void;
  /** Restarts with another seed, if it is one. */
  reseed(value: number): void;
  clear(): void;
  /** Gives the game the keys after a click on a control. Someone who goes by keyboard keeps their place. */
  invite(): void;
}

export function createGamePane({ onReveal, onFault, onSeed, settle }: GamePaneListeners): GamePane {
  const overlay = new Overlay();
  const audio = createWebAudio({ onWarning: warn });
  const search = new SearchPanel(settle, (run) => pane.watch(run));
  const isPointing = watchPointing();
  const kept = new KeptValues(onFault);
  const seed = new SeedField(() => {
    restart();
    onSeed();
  });
  let update = (): void => {};

  const player = new Player({
    onFault,
    onChange() {
      if (player.isPaused || player.isTravelling || !player.timeline) audio.hush();
      update();
    },
    onStep: (timeline) => kept.note(timeline),
    onStart: ({ game }) => overlay.follow(game),
  });
  const runs = new Runs(player, kept, {
    onFault,
    onStart(build) {
      byId("play").dataset.kind = build.definition.kind;
      byId("forget").hidden = Object.keys(player.timeline?.game?.kept ?? {}).length === 0;
      if (player.timeline) inspector.show(build, player.timeline.subject);
      search.follow(build, seed.value);
      update();
    },
  });
  const updateTransport = createTransport(player);
  const inspector = new Inspector({
    onReveal,
    onSelect(isSelected) {
      Object.assign(overlay, { isSelected, showsSelection: true });
      display.refresh();
    },
  });
  const display = createDisplay({
    onDevices: (devices) => player.use(devices),
    definition: () => player.build?.definition,
    onPick: pick,
    onScene(scene, picture) {
      overlay.draw(scene, picture);
      update();
    },
  });
  update = () => {
    updateTransport();
    inspector.refresh();
    setText(byId("keys"), player.timeline?.keys.join("  ") ?? "");
    byId("own-run").hidden = !runs.isWatching;
  };

  /** While a game runs, a click is for playing: it leaves the editor where it is, and one that the game takes selects nothing. */
  function pick(item: Picked, event?: PointerEvent): void {
    const game = player.timeline?.game;
    const isPlaying = game !== undefined && !player.isPaused;
    if (!(isPlaying && game.keys.includes("click"))) inspector.pick(item, isPlaying ? "tint" : "editor");
    if (game && event && !isPlaying) pane.onGrab(item.name, event);
  }

  function restart(): void {
    if (player.build) runs.startAfresh(player.build, seed.value);
  }

  const pane: GamePane = {
    player,
    display,
    audio,
    seed,
    onGrab() {},
    watch: (run) => runs.watch(run),
    show(build) {
      if (build.definition.kind === "game") display.expectGame();
      const keepsKeys = byId<HTMLInputElement>("same-keys").checked || runs.isWatching;
      if (!(keepsKeys && runs.carryOver(build))) runs.startAfresh(build, seed.value);
    },
    reseed(value) {
      if (value === seed.value) return;
      seed.value = value;
      restart();
    },
    clear() {
      runs.clear();
      inspector.clear();
      search.clear();
      byId("play").dataset.kind = "none";
    },
    invite() {
      if (isPointing()) display.focus();
    },
  };

  const onToggle = (id: string, act: (input: HTMLInputElement) => unknown): void =>
    byId(id).addEventListener("change", ({ target }) => attempt(() => act(target as HTMLInputElement)));
  onToggle("renderer", ({ value }) => display.use(value).then(pane.invite));
  onToggle("sound", ({ checked }) => {
    audio.hush();
    player.use({ audio: checked ? audio : undefined });
  });
  onToggle("boxes", ({ checked }) => {
    overlay.isOn = checked;
    display.refresh();
    pane.invite();
  });
  wireButtons({
    restart,
    "own-run": () => runs.goBack(),
    forget() {
      if (player.build) kept.forget(player.build);
      restart();
    },
  });
  for (const id of ["restart", "pause"]) byId(id).addEventListener("click", () => player.isPaused || pane.invite());
  // The click that gives the game the keys also selects something, whose outline a player does not want.
  const hideSelection = (): unknown => Object.assign(overlay, { showsSelection: player.isPaused || overlay.isOn });
  byId("screen").addEventListener("keydown", hideSelection, { capture: true });
  player.use({ audio });
  return pane;
}
