import type { Recorded, Setup } from "@tagcade/player/play";
import type { Opened } from "../files/open-file.js";

/** A place to play in: the terminal, or a served page. */
export interface Frontend {
  /** Whether it stays open on a game that a fault has stopped, to show why. */
  readonly outlastsFaults: boolean;
  /** What to print once the command is ready for Ctrl+C. */
  readonly greeting?: string;
  /** Plays this from its start, in place of whatever was playing. `from` has its plug-ins, and the text to quote. */
  show(setup: Setup, from: Opened): void;
  /** Shows why a saved file could not be played, over the game that goes on, if there is one. */
  complain(messages: readonly string[]): void;
  /** Shows the warnings of the game now playing, for a while. */
  warn(messages: readonly string[]): void;
  /** Ends the game and gives the screen back. Its recording has been handed over by then. */
  close(): Promise<void>;
}

/** What a frontend needs of the command. */
export interface FrontendOptions {
  /** Given when the game is to be recorded. Each call has the whole run so far. */
  readonly onRecording?: (recorded: Recorded) => Promise<void>;
  /** The game has stopped at a fault, which the frontend reports. */
  onFatal(): void;
  onQuit(): void;
  onCrash(error: unknown): void;
}
