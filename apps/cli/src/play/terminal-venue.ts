import { type Diagnostic, formatDiagnostic } from "@tagcade/model";
import { createNotices, startTake, type Take } from "@tagcade/player/play";
import { NotATerminalError, openTerminal } from "@tagcade/renderer-terminal/node";
import { UsageError } from "../failure.js";
import { report, type Sources } from "../output/diagnostics.js";
import { pluginsOf } from "../plugins/rehearse.js";
import type { Venue, VenueOptions } from "./venue.js";

/** Plays in this terminal. Messages show over the game, and again in full once the screen is given back. */
export function openTerminalVenue({ onRecording, onFatal, onQuit, onCrash }: VenueOptions): Venue {
  const terminal = open(onQuit);
  const { renderer, input } = terminal;
  const notices = createNotices((text) => terminal.notice(text || undefined));
  let take: Take | undefined;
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
    show(programme, from) {
      take?.stop();
      [sources, faults, complaints] = [from.sources, [], []];
      notices.pin("");
      take = startTake(programme, {
        devices: { renderer, input },
        plugins: pluginsOf(from),
        onFault,
        onCrash,
        onNews: notices.flash,
      });
    },
    complain: (messages) => notices.pin(keep(messages)),
    warn: (messages) => notices.flash(keep(messages)),
    async close() {
      take?.stop();
      notices.pin("");
      terminal.dispose();
      if (take?.recorder) await onRecording?.(take.recorder.finish());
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
