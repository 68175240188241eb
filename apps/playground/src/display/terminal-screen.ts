import "@xterm/xterm/css/xterm.css";
import type { Scene } from "@tagcade/core";
import { createTerminalInput, createTerminalRenderer } from "@tagcade/renderer-terminal";
import { type IDisposable, Terminal } from "@xterm/xterm";
import { make } from "../page/dom.js";
import type { Screen } from "./screen.js";

const COLUMNS = 80;
const MOST_ROWS = 50;
/** A monospace letter's width, as a share of its size. */
const LETTER_WIDTH = 0.6;

/** The terminal renderer, in xterm.js. The terminal takes the scene's shape, at two pixels to a cell. */
export function openTerminal(parent: HTMLElement): Screen {
  const home = make("div", { className: "terminal-home" });
  parent.append(home);
  const xterm = new Terminal({ cols: COLUMNS, scrollback: 0, fontFamily: getComputedStyle(home).fontFamily });
  xterm.open(home);
  xterm.textarea?.setAttribute("aria-label", "Game");
  // Tab leaves the game, as it does on the canvas.
  xterm.attachCustomKeyEventHandler(({ key }) => key !== "Tab");

  const subscriptions = new Map<unknown, IDisposable>();
  const streams = {
    get columns() {
      return xterm.cols;
    },
    get rows() {
      return xterm.rows;
    },
    write: (text: string) => xterm.write(text),
    on(event: string, listener: (data: string) => void) {
      if (event === "data") subscriptions.set(listener, xterm.onData(listener));
      if (event === "resize")
        subscriptions.set(
          listener,
          xterm.onResize(() => listener("")),
        );
    },
    off: (_event: string, listener: unknown) => subscriptions.get(listener)?.dispose(),
  };
  const renderer = createTerminalRenderer({ output: streams });
  const input = createTerminalInput({ input: streams, output: streams });
  const picture = home.querySelector(".xterm-screen") ?? home;
  let shape = 0;

  function fit(): void {
    if (shape === 0) return;
    const rows = Math.max(4, Math.min(MOST_ROWS, Math.round(COLUMNS / shape / 2)));
    xterm.resize(Math.max(8, Math.min(COLUMNS, Math.round(rows * 2 * shape))), rows);
    let size = parent.clientWidth / xterm.cols / LETTER_WIDTH;
    // Rows are whole pixels high, so the size that fits is found by trying.
    do {
      xterm.options.fontSize = size;
      size *= 0.97;
    } while (size > 2 && (picture.clientWidth > parent.clientWidth || picture.clientHeight > parent.clientHeight));
  }
  const observer = new ResizeObserver(fit);
  observer.observe(parent);

  return {
    renderer: {
      render(scene: Scene) {
        if (shape !== scene.width / scene.height) {
          shape = scene.width / scene.height;
          fit();
        }
        renderer.render(scene);
      },
      dispose: () => renderer.dispose(),
    },
    input,
    picture,
    focus: () => xterm.focus(),
    dispose() {
      observer.disconnect();
      input.dispose();
      renderer.dispose();
      home.remove();
      // What was just written is still queued, and a disposed terminal cannot take it.
      xterm.write("", () => xterm.dispose());
    },
  };
}
