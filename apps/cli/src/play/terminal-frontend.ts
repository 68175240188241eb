import { type Diagnostic, formatDiagnostic } from "@tagcade/model";
import { createNotices, keeping, openKeeper, type Run, startAnything, startRun } from "@tagcade/player/play";
import { NotATerminalError, openTerminal } from "@tagcade/renderer-terminal/node";
import { UsageError } from "../errors/failure.js";
import { keptFilesWritten, stateStore } from "../files/kept-files.js";
import { pluginsOf } from "../files/start-plugins.js";
import { report, type Sources } from "../output/diagnostics.js";
import type { Frontend, FrontendOptions } from "./frontend.js";

const start = keeping(startAnything, (game, onFault) => openKeeper(game, stateStore(game), onFault));

/** Plays in this terminal. Messages show over the game, and again in full once the screen is given back. */
export function openTerminalFrontend({ onRecording, onFatal, onQuit, onCrash }: FrontendOptions): Frontend {
  const terminal = open(onQuit);
  const { renderer, input } = terminal;
  const notices = createNotices((text) => terminal.notice(text || undefined));
  let run: Run | undefined;
  let sources: Sources = new Map();
  let faults: Diagnostic[] = [];
  let complaints: readonly string[] = [];

  function onFault(diagnostic: Diagnostic): void {
    faults.push(diagnostic);
    const fatal = diagnostic.severity === "error";
    notices[fatal ? "pin" : "flash"](formatDiagnostic(diagnostic));
    if (fatal) onFatal();
  }

  /** Keeps the messages for afterwards, and gives what there is room for now. */
  function keep(messages: readonly string[]): string {
    complaints = messages;
    return messages[0] + (messages.length > 1 ? `\n(and ${messages.length - 1} more)` : "");
  }

  return {
    outlastsFaults: false,
    show(setup, from) {
      run?.stop();
      [sources, faults, complaints] = [from.sources, [], []];
      notices.pin("");
      run = startRun(start, setup, {
        devices: { renderer, input },
        plugins: pluginsOf(from),
        onFault,
        onCrash,
        onNotice: notices.flash,
      });
    },
    complain: (messages) => notices.pin(keep(messages)),
    warn: (messages) => notices.flash(keep(messages)),
    async close() {
      run?.stop();
      await keptFilesWritten();
      notices.pin("");
      terminal.dispose();
      if (run?.recorder) await onRecording?.(run.recorder.finish());
      report(faults, sources);
      for (const message of complaints) console.error(message);
    },
  };
}

function open(onQuit: () => void): ReturnType<typeof openTerminal> {
  try {
    return openTerminal({ onQuit });
  } catch (error) {
    if (!(error instanceof NotATerminalError)) throw error;
    const hint = 'Use "--renderer canvas" to play in a browser, or "tagcade run" to play with no screen.';
    throw new UsageError(error.message, hint);
  }
}
