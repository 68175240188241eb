import type { Input, InputEvent } from "@tagcade/model";
import { createGuessedHolds, type Keys } from "../keyboard/guessed-holds.js";
import { type Report, reportOf } from "../keyboard/reports.js";
import { createTokenizer } from "../keyboard/tokens.js";
import { holdAlternateScreen } from "../screen/alternate-screen.js";
import { pointAt, shownWindows } from "../screen/window.js";
import type { InputStream, OutputStream } from "../streams/streams.js";

/** What `createTerminalInput` takes. */
export interface TerminalInputOptions {
  readonly input: InputStream;
  readonly output: OutputStream;
  /** Called on Ctrl+C, which raises no signal in raw mode. Without it, Ctrl+C ends raw mode, so a second one does. */
  readonly onQuit?: () => void;
  /** Called on Ctrl+Z. */
  readonly onSuspend?: () => void;
}

/** Reports of the focus, and of every move and button of the mouse in the SGR form. */
const START_REPORTS = "\x1b[?1006h\x1b[?1003h\x1b[?1004h";
const STOP_REPORTS = "\x1b[?1003l\x1b[?1006l\x1b[?1004l";
const ASK_FOR_KITTY = "\x1b[?u";
/** Every key as a sequence, with its releases and its place on a US keyboard. */
const PUSH_KITTY = "\x1b[>15u";
const POP_KITTY = "\x1b[<u";
/** The flags under which every key gets a release: event types, and all keys as sequences. */
const RELEASES = 2 | 8;

/**
 * Reads a terminal's keyboard and mouse, in raw mode until it is disposed of. It guesses at releases until the
 * terminal confirms them by the kitty keyboard protocol, so nothing waits for an answer that may never come.
 *
 * @example
 * const input = createTerminalInput({ input: process.stdin, output: process.stdout, onQuit: stop });
 */
export function createTerminalInput({ input, output, onQuit, onSuspend }: TerminalInputOptions): Input {
  const listeners = new Set<(event: InputEvent) => void>();
  const down = new Set<string>();
  const wasRaw = input.isRaw ?? false;
  let bound: readonly string[] = [];
  /** Set while the kitty protocol is on. */
  let leaveScreen: (() => void) | undefined;
  let hasReleases = false;
  let isDisposed = false;

  const emit = (event: InputEvent): void => {
    for (const listener of listeners) listener(event);
  };
  const keys: Keys = {
    isDown: (key) => down.has(key),
    press(key) {
      if (down.has(key)) return;
      down.add(key);
      emit({ type: "press", key });
    },
    release(key) {
      if (down.delete(key)) emit({ type: "release", key });
    },
  };
  const guesses = createGuessedHolds(keys);
  const tokenizer = createTokenizer((token) => {
    const report = reportOf(token);
    if (report && !isDisposed) handle(report, token.startsWith("\x1b"));
  });

  function handle(report: Report, isSequence: boolean): void {
    if ("keys" in report) {
      const key = report.keys.find((each) => bound.includes(each)) ?? report.keys[0];
      if (key === undefined) return;
      if (report.type === "release") keys.release(key);
      // A bare character under kitty was pasted, or typed before the protocol began, and gets no release.
      else if (hasReleases && isSequence) keys.press(key);
      else guesses.typed(key);
    } else if (report.type === "mouse") {
      const shown = shownWindows.get(output);
      if (shown) emit({ type: "point", ...pointAt(shown, report.column, report.row) });
      if (report.click) keys[report.click]("click");
      if (report.rightclick === "release" || (report.rightclick && bound.includes("rightclick")))
        keys[report.rightclick]("rightclick");
    } else if (report.type === "kitty") onKittyFlags(report.flags);
    else if (report.type === "blur") releaseAll();
    else if (report.type === "suspend") onSuspend?.();
    else if (onQuit) onQuit();
    else if (input.setRawMode) dispose();
  }

  /** The first answer only tells that the protocol is known. Zellij, for one, then takes up just a part of it. */
  function onKittyFlags(flags: number): void {
    if (!leaveScreen) {
      leaveScreen = holdAlternateScreen(output);
      output.write(PUSH_KITTY + ASK_FOR_KITTY);
    } else if (!hasReleases && (flags & RELEASES) === RELEASES) {
      hasReleases = true;
      tokenizer.expectSequences();
      releaseAll();
    }
  }

  function releaseAll(): void {
    guesses.forget();
    for (const key of down) keys.release(key);
  }

  function onData(data: string | Uint8Array): void {
    // A character a byte: no key is named outside ASCII, and an old mouse report is not UTF-8.
    tokenizer.feed(typeof data === "string" ? data : Array.from(data, (byte) => String.fromCharCode(byte)).join(""));
  }

  function dispose(): void {
    if (isDisposed) return;
    isDisposed = true;
    input.off("data", onData);
    tokenizer.dispose();
    output.write(leaveScreen ? STOP_REPORTS + POP_KITTY : STOP_REPORTS);
    leaveScreen?.();
    input.setRawMode?.(wasRaw);
    input.pause?.();
    releaseAll();
  }

  input.setRawMode?.(true);
  input.on("data", onData);
  input.resume?.();
  output.write(START_REPORTS + ASK_FOR_KITTY);
  return {
    listen(onEvent) {
      listeners.add(onEvent);
      return () => void listeners.delete(onEvent);
    },
    bind(wanted) {
      bound = wanted;
    },
    dispose,
  };
}
