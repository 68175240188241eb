/** Thrown by `openTerminal`, before anything is written, where there is no terminal to play in. */
export class NotATerminalError extends Error {
  override readonly name = "NotATerminalError";

  constructor(cause: string) {
    super(`playing needs a terminal, but ${cause}`);
  }
}
