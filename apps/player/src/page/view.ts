import { boundKeysOf, type GameDefinition, type Plugin, type WorldDefinition } from "@tagcade/model";
import { createCanvasInput, createCanvasRenderer, createWebAudio } from "@tagcade/renderer-canvas";
import { createNotices, type Notices } from "../play/notices.js";
import { type Host, type Run, type Setup, type Starter, startRun } from "../play/run.js";
import { titleOf } from "../play/title.js";
import { measureButtons } from "./button-room.js";

const KEYS_MILLISECONDS = 100;

/** `page.html`, brought to life. It lasts as long as the page. */
export interface View<D> {
  readonly notices: Notices;
  /** Plays this from its start, in place of whatever was playing. */
  start(setup: Setup<D>, plugins: readonly Plugin[], onFault: Host["onFault"]): Run | undefined;
  stop(): void;
  showStatus(text: string): void;
  showCrash(error: unknown): void;
}

const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

export function openView<D extends GameDefinition | WorldDefinition>(starter: Starter<D>): View<D> {
  const canvas = byId("screen") as HTMLCanvasElement;
  const main = canvas.parentElement as HTMLElement;
  let playing: Setup | undefined;
  const input = createCanvasInput(canvas, { touchButtons: main, definition: () => playing?.definition });
  const notices = createNotices((text) => byId("notice").replaceChildren(text));
  const audio = createWebAudio({ onWarning: notices.flash });
  const devices = { renderer: createCanvasRenderer(canvas), input, audio };
  let run: Run | undefined;
  let isFirst = true;

  function enterFullScreen(): void {
    canvas.focus();
    // A browser may refuse, and the game plays on as it is.
    main.requestFullscreen?.().catch(() => {});
  }

  function showCrash(error: unknown): void {
    notices.pin(error instanceof Error ? error.message : String(error));
  }

  function stop(): void {
    run?.stop();
    run = undefined;
    followFocus();
  }

  /** A game waits while it cannot have the keys. A world, or a replay that has not ended, needs none. */
  function followFocus(): void {
    const needsKeys = run && playing?.definition.kind === "game" && run.played.frame >= (playing.replay?.frames ?? 0);
    const waits = Boolean(needsKeys) && !(document.hasFocus() && document.activeElement === canvas);
    byId("paused").hidden = !run?.setPaused(waits);
  }

  function makeRoom(): void {
    const states = playing?.definition.kind === "game" ? boundKeysOf(playing.definition) : [];
    measureButtons(main, input, [...states.map((bound) => [...bound.keys()]), run?.played.keys ?? []]);
  }

  byId("fullscreen").addEventListener("click", enterFullScreen);
  document.addEventListener("click", ({ target }) => {
    if (target !== byId("notice")) canvas.focus();
  });
  for (const type of ["focus", "blur"]) addEventListener(type, followFocus, { capture: true });
  addEventListener("resize", makeRoom);
  // A screen that also has a mouse gets its buttons at the first touch.
  canvas.addEventListener("touchend", makeRoom, { once: true });
  setInterval(() => {
    showKeys(run?.played.keys ?? []);
    followFocus();
  }, KEYS_MILLISECONDS);

  return {
    notices,
    start(setup, plugins, onFault) {
      stop();
      playing = setup;
      const { definition } = setup;
      document.title = titleOf(definition);
      byId("title").textContent = document.title;
      // In a frame, this would take the keys from the page around it, and scroll that to the game.
      if (window === top) canvas.focus();
      // Only a gesture may ask for the whole screen.
      if (isFirst && definition.kind === "game" && definition.window.fullscreen)
        canvas.addEventListener("keydown", enterFullScreen, { once: true });
      isFirst = false;
      run = startRun(starter, setup, { devices, plugins, onFault, onCrash: showCrash, onNotice: notices.flash });
      const scene = run?.played.draw();
      if (scene) canvas.style.setProperty("--aspect", String(scene.width / scene.height));
      makeRoom();
      followFocus();
      return run;
    },
    stop,
    showStatus: (text) => byId("status").replaceChildren(text),
    showCrash,
  };
}

/** Lists the keys that do something now. */
function showKeys(keys: readonly string[]): void {
  const footer = byId("keys");
  if (footer.dataset.keys === keys.join(" ")) return;
  footer.dataset.keys = keys.join(" ");
  footer.replaceChildren(...keys.map((key) => Object.assign(document.createElement("kbd"), { textContent: key })));
}
