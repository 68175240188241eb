import { type Diagnostic, formatDiagnostic } from "@tagcade/model";
import { NotATerminalError, openTerminal } from "@tagcade/renderer-terminal/node";
import { UsageError } from "../failure.js";
import { report, type Sources } from "../output/diagnostics.js";
import { startTake, type Take } from "./take.js";
import type { Venue, VenueOptions } from "./venue.js";

/** Plays in this terminal. Messages show over the game, and again in full once the screen is given back. */
export function openTerminalVenue({ onRecording, onFatal, onQuit, onCrash }: VenueOptions): Venue {
  const terminal = open(onQuit);
  const { renderer, input } = terminal;
  let take: Take | undefined;
  let sources: Sources = new Map();
  let faults: Diagnostic[] = [];
  let complaints: readonly string[] = [];

  function onFault(diagnostic: Diagnostic, fatal: boolean): void {
    faults.push(diagnostic);
    terminal.notice(formatDiagnostic(diagnostic));
    if (fatal) onFatal();
  }

  return {
    show(programme, texts) {
      take?.stop();
      [sources, faults, complaints] = [texts, [], []];
      terminal.notice(undefined);
      const onNews = (text: string | undefined): void => terminal.notice(text);
      take = startTake(programme, { devices: { renderer, input }, onFault, onCrash, onNews });
    },
    complain(messages) {
      complaints = messages;
      terminal.notice(messages[0] + (messages.length > 1 ? `\n(and ${messages.length - 1} more)` : ""));
    },
    async close() {
      take?.stop();
      terminal.dispose();
      if (take) onRecording?.(take.finish());
      await report(faults, sources);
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
