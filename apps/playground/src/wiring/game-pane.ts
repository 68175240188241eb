import { type Diagnostic, PlayError, type Source } from "@tagcade/core";
import { createWebAudio } from "@tagcade/renderer-canvas";
import { createDisplay } from "../display/display.js";
import { Overlay } from "../display/overlay.js";
import { Inspector } from "../inspector/inspector.js";
import { byId, setText } from "../page/dom.js";
import { attempt } from "../page/notices.js";
import { watchPointing } from "../page/pointing.js";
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
  focus(): void;
  /** Gives the game the keys after a click on a control. Someone who goes by keyboard keeps their place. */
  invite(): void;
}

export function createGamePane({ onReveal, onFault }: GamePaneListeners): GamePane {
  const [seed, sameKeys] = [byId<HTMLInputElement>("seed"), byId<HTMLInputElement>("same-keys")];
  const overlay = new Overlay();
  const audio = createWebAudio();
  const search = new SearchPanel(replay);
  const isPointing = watchPointing();
  let update = (): void => {};

  const player = new Player({
    onFault,
    onChange: () => update(),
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
    try {
      player.start(build, run, goal);
    } catch (error) {
      if (!(error instanceof PlayError)) throw error;
      onFault(error.diagnostic);
      return;
    }
    seed.valueAsNumber = run.seed;
    byId("play").dataset.kind = build.definition.kind;
    if (player.timeline) inspector.show(build, player.timeline.subject);
    search.follow(build, run.seed);
  }

  const blank = (): RunInput => ({ seed: seed.checkValidity() ? seed.valueAsNumber : 1, frames: 0, events: [] });

  function replay(run: RunInput): void {
    if (player.build) start(player.build, run, 0);
    player.setPaused(false);
  }

  function invite(): void {
    if (isPointing()) display.focus();
  }

  const onToggle = (id: string, act: (input: HTMLInputElement) => unknown): void =>
    byId(id).addEventListener("change", ({ target }) => attempt(() => act(target as HTMLInputElement)));
  onToggle("renderer", ({ value }) => display.use(value).then(invite));
  onToggle("sound", ({ checked }) => player.use({ audio: checked ? audio : undefined }));
  onToggle("seed", () => player.build && start(player.build, blank(), 0));
  onToggle("boxes", ({ checked }) => {
    overlay.isOn = checked;
    display.refresh();
    invite();
  });
  byId("restart").addEventListener("click", () => player.build && start(player.build, blank(), 0));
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
      else start(build, blank(), 0);
    },
    clear() {
      player.clear();
      player.setPaused(false);
      inspector.clear();
      search.clear();
      byId("play").dataset.kind = "none";
    },
    focus: () => display.focus(),
    invite,
  };
}
