/** The screen's side of a terminal. `process.stdout` is one. */
export interface OutputStream {
  readonly columns?: number;
  readonly rows?: number;
  /** Returning `false` means that the output is backed up, until its next `drain`. */
  write(text: string): unknown;
  on?(event: "resize" | "drain", listener: () => void): unknown;
  off?(event: "resize" | "drain", listener: () => void): unknown;
  /** Bits of colour: 1, 4, 8 or 24. */
  getColorDepth?(): number;
}

/** The keyboard's side of a terminal. `process.stdin` is one. */
export interface InputStream {
  on(event: "data", listener: (data: string | Uint8Array) => void): unknown;
  off(event: "data", listener: (data: string | Uint8Array) => void): unknown;
  readonly isRaw?: boolean;
  setRawMode?(raw: boolean): unknown;
  resume?(): unknown;
  pause?(): unknown;
}
