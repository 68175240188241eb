import { type Diagnostic, PlayError, type Source } from "@tagcade/core";
import { createWebAudio } from "@tagcade/renderer-canvas";
import { createDisplay } from "../display/display.js";
import { Overlay } from "../display/overlay.js";
import { Inspector } from "../inspector/inspector.js";
import { byId, setText } from "../page/dom.js";
import { attempt, warn } from "../page/notices.js";
import { watchPointing } from "../page/pointing.js";
import { KeptValues } from "../play/kept-values.js";
import { Player } from "../play/player.js";
import type { RunInput } from "../play/timeline.js";
import { createTransport } from "../play/transport.js";
import type { Build } from "../project/load.js";
import { SearchPanel } from "../search/search-panel.js";

export interface GamePaneListeners {
  onReveal(source: Source): void;
  onFault(diagnostic: Diagnostic): void;
}

/** The running game, and all that looks at it. */
export interface GamePane {
  readonly player: Player;
  /** Plays a build: with the same keys up to the same frame if that is asked for, and otherwise from its start. */
  show(build: Build): void;
  /** Plays a run from its start, on the build that is on show. */
  replay(run: RunInput): void;
  clear(): void;
  /** Whether a world is being drawn in three dimensions. */
  isInDepth(): boolean;
  focus(): void;
  /** Gives the game the keys after a click on a control. Someone who goes by keyboard keeps their place. */
  invite(): void;
}

export function createGamePane({ onReveal, onFault }: GamePaneListeners): GamePane {
  const [seed, sameKeys] = [byId<HTMLInputElement>("seed"), byId<HTMLInputElement>("same-keys")];
  const overlay = new Overlay();
  const audio = createWebAudio({ onWarning: warn });
  const search = new SearchPanel(replay);
  const isPointing = watchPointing();
  const kept = new KeptValues(onFault);
  /** Whether the run on show came from a replay, and so stores nothing. */
  let isReplay = false;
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
  const updateTransport = createTransport(player);
  const inspector = new Inspector({
    onReveal,
    onSelect(names) {
      Object.assign(overlay, { selected: names, showsSelection: true });
      display.refresh();
    },
  });
  const display = createDisplay({
    onDevices: (devices) => player.use(devices),
    definition: () => player.build?.definition,
    onPick: (name) => inspector.pick(name),
    onScene(scene, picture) {
      overlay.draw(scene, picture);
      update();
    },
  });
  update = () => {
    updateTransport();
    inspector.refresh();
    setText(byId("keys"), player.timeline?.keys.join("  ") ?? "");
  };

  function start(build: Build, run: RunInput, goal: number): void {
    if (build.definition.kind === "game") display.expectGame();
    try {
      player.start(build, run, goal);
    } catch (error) {
      if (!(error instanceof PlayError)) throw error;
      onFault(error.diagnostic);
      return;
    }
    if (player.timeline?.game && !isReplay) kept.follow(build, player.timeline.game);
    seed.valueAsNumber = run.seed;
    byId("play").dataset.kind = build.definition.kind;
    byId("forget").hidden = Object.keys(player.timeline?.game?.kept ?? {}).length === 0;
    if (player.timeline) inspector.show(build, player.timeline.subject);
    search.follow(build, run.seed);
  }

  function startAfresh(build: Build | undefined): void {
    if (!build) return;
    isReplay = false;
    start(
      build,
      { seed: seed.checkValidity() ? seed.valueAsNumber : 1, ...kept.read(build), frames: 0, events: [] },
      0,
    );
  }

  function replay(run: RunInput): void {
    isReplay = true;
    kept.stop();
    if (player.build) start(player.build, run, 0);
    player.setPaused(false);
  }

  function invite(): void {
    if (isPointing()) display.focus();
  }

  const onToggle = (id: string, act: (input: HTMLInputElement) => unknown): void =>
    byId(id).addEventListener("change", ({ target }) => attempt(() => act(target as HTMLInputElement)));
  onToggle("renderer", ({ value }) => display.use(value).then(invite));
  onToggle("sound", ({ checked }) => {
    audio.hush();
    player.use({ audio: checked ? audio : undefined });
  });
  onToggle("seed", () => startAfresh(player.build));
  onToggle("boxes", ({ checked }) => {
    overlay.isOn = checked;
    display.refresh();
    invite();
  });
  byId("restart").addEventListener("click", () => startAfresh(player.build));
  byId("forget").addEventListener("click", () =>
    attempt(() => {
      if (player.build) kept.forget(player.build);
      startAfresh(player.build);
    }),
  );
  for (const id of ["restart", "pause"]) byId(id).addEventListener("click", () => player.isPaused || invite());
  // The click that gives the game the keys also selects something, whose outline a player does not want.
  const hideSelection = (): unknown => Object.assign(overlay, { showsSelection: player.isPaused || overlay.isOn });
  byId("screen").addEventListener("keydown", hideSelection, { capture: true });
  player.use({ audio });

  return {
    player,
    replay,
    show(build) {
      const run = sameKeys.checked ? player.timeline?.run() : undefined;
      // With no key to play again, only someone who has paused cares for the frame.
      const isWorthIt = run && (player.isPaused || run.events.some(({ type }) => type === "press"));
      if (isWorthIt) start(build, run, player.goal);
      else startAfresh(build);
    },
    clear() {
      kept.stop();
      player.clear();
      player.setPaused(false);
      inspector.clear();
      search.clear();
      byId("play").dataset.kind = "none";
    },
    isInDepth: display.isInDepth,
    focus: () => display.focus(),
    invite,
  };
}
