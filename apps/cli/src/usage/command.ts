/** An option of a command. */
export interface Flag {
  /** What help calls its value. A flag with none is a switch. */
  readonly value?: string;
  /** A letter that stands for its name. */
  readonly short?: string;
  readonly about: string;
  /** Whether it may be given more than once. */
  readonly repeats?: boolean;
}

/** What was typed after a command's name. */
export interface Arguments {
  /** The first operand, or "" for a command that takes none. */
  readonly operand: string;
  readonly operands: readonly string[];
  /** A switch that is on has the value "". */
  readonly flags: ReadonlyMap<string, string>;
  /** Every value of each flag, in order, for those that repeat. */
  readonly lists: ReadonlyMap<string, readonly string[]>;
}

/** All that is known of a command before its code is loaded. */
export interface Command {
  readonly name: string;
  /** What help calls its operand. One that ends in `...` may be repeated. */
  readonly operand?: string;
  readonly about: string;
  readonly flags: Readonly<Record<string, Flag>>;
  /** Arguments, and what they do. */
  readonly examples: readonly (readonly [string, string])[];
  /** The command's function resolves to the exit status. */
  load(): Promise<{ default(given: Arguments): Promise<number> }>;
}
