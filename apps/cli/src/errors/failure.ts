import { getSystemErrorMap } from "node:util";

/** Ends a command with one line and exit status 1. It is for faults that have no place in a game's file. */
export class Failure extends Error {
  constructor(
    message: string,
    /** A second line, on what to do. */
    public hint?: string,
  ) {
    super(message);
  }
}

/** The command was typed wrongly: exit status 2. */
export class UsageError extends Failure {}

/** The system's own words for an error, such as "no such file or directory", without Node's code and path. */
export function reasonOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}
