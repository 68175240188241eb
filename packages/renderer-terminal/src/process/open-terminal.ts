import process from "node:process";
import type { Input, InputEvent, Renderer, Scene } from "@tagcade/model";
import { createTerminalInput } from "../devices/input.js";
import { createTerminalRenderer, type TerminalRenderer } from "../devices/renderer.js";
import { colorDepthOf } from "./color-depth.js";
import { NotATerminalError } from "./not-a-terminal-error.js";
import { guardTerminal, leaveToSystem, raise } from "./signals.js";

/** What `openTerminal` takes. */
export interface OpenTerminalOptions {
  /** By default `process.stdin`. */
  readonly input?: NodeJS.ReadStream;
  /** By default `process.stdout`. */
  readonly output?: NodeJS.WriteStream;
  /** Called on Ctrl+C or SIGINT, once the terminal is restored. Without it, the process ends as by SIGINT. */
  readonly onQuit?: () => void;
}

/** A terminal taken over for a game. */
export interface Terminal {
  readonly renderer: Renderer;
  readonly input: Input;
  /** Shows plain text, of any number of lines, over the game until it is replaced. `undefined` clears it. */
  notice(text: string | undefined): void;
  /** Gives the terminal back as it was, as does disposing of its renderer or its input. Safe to repeat. */
  dispose(): void;
}

/**
 * Takes over the process's terminal, and gives it back however the process ends or is suspended.
 *
 * @throws NotATerminalError if the input or the output is not a terminal.
 * @example
 * const terminal = openTerminal({ onQuit: () => session.stop() });
 * const session = play(game, { renderer: terminal.renderer, input: terminal.input, clock });
 */
export function openTerminal(options: OpenTerminalOptions = {}): Terminal {
  const { input = process.stdin, output = process.stdout, onQuit = () => raise("SIGINT") } = options;
  if (!output.isTTY) throw new NotATerminalError("the output is a pipe or a file");
  if (!input.isTTY) throw new NotATerminalError("the input is a pipe or a file");
  if (process.env.TERM === "dumb") throw new NotATerminalError("this one cannot move its cursor (TERM=dumb)");

  // The devices are made anew after each suspension, so what they were told is kept here.
  const listeners = new Set<(event: InputEvent) => void>();
  let devices: { readonly renderer: TerminalRenderer; readonly input: Input } | undefined;
  let scene: Scene | undefined;
  let notice: string | undefined;
  let bound: readonly string[] = [];

  function resume(): void {
    if (devices) return;
    devices = {
      renderer: createTerminalRenderer({ output, colorDepth: colorDepthOf(output) }),
      input: createTerminalInput({ input, output, onQuit: quit, onSuspend: guard.stopJob }),
    };
    devices.input.bind(bound);
    devices.input.listen((event) => {
      for (const listener of listeners) listener(event);
    });
    if (scene) devices.renderer.render(scene);
    devices.renderer.notice(notice);
  }

  function suspend(): void {
    const open = devices;
    devices = undefined;
    open?.input.dispose();
    open?.renderer.dispose();
  }

  function dispose(): void {
    guard.disarm();
    suspend();
    input.off("end", hangUp);
    // A failed write is reported a tick later.
    setImmediate(() => {
      for (const stream of [input, output]) stream.off("error", hangUp);
    });
  }

  function quit(): void {
    dispose();
    onQuit();
  }

  /** A closed terminal ends its input and fails writes, often before its SIGHUP is heard. */
  function hangUp(): void {
    if (!devices) return;
    dispose();
    if (!process.emit("SIGHUP", "SIGHUP")) raise("SIGHUP");
  }

  // A job that starts in the background is stopped here, where `kill` can end it, since nothing listens yet.
  leaveToSystem("SIGTERM");
  const wasRaw = input.isRaw;
  input.setRawMode(true);
  input.setRawMode(wasRaw);
  const guard = guardTerminal({ restore: dispose, quit, suspend, resume });
  for (const stream of [input, output]) stream.on("error", hangUp);
  input.on("end", hangUp);
  resume();
  return {
    renderer: {
      render(next) {
        scene = next;
        devices?.renderer.render(next);
      },
      dispose,
    },
    input: {
      listen(onEvent) {
        listeners.add(onEvent);
        return () => void listeners.delete(onEvent);
      },
      bind(keys) {
        bound = keys;
        devices?.input.bind(keys);
      },
      dispose,
    },
    notice(text) {
      notice = text;
      devices?.renderer.notice(text);
    },
    dispose,
  };
}
