import { markControls } from "@tagcade/model";
import { findCommand } from "./dispatch/commands.js";
import { commandHelp, generalHelp } from "./dispatch/help.js";
import { Failure, UsageError } from "./errors/failure.js";
import { print } from "./output/print.js";
import { parseArguments } from "./usage/parse-arguments.js";

/** Put in by the build. */
declare const VERSION: string;

async function dispatch([first, ...rest]: readonly string[]): Promise<number> {
  if (first === undefined || ["help", "--help", "-h"].includes(first)) {
    await print(rest[0] === undefined ? generalHelp() : commandHelp(findCommand(rest[0])));
    return 0;
  }
  if (first === "--version" || first === "-v") {
    await print(VERSION);
    return 0;
  }
  const command = findCommand(first);
  try {
    const given = parseArguments(command, rest);
    if (given) return await (await command.load()).default(given);
    await print(commandHelp(command));
    return 0;
  } catch (error) {
    if (error instanceof UsageError) error.hint ??= `See "tagcade ${command.name} --help".`;
    throw error;
  }
}

function explain(error: unknown): number {
  const cause = error instanceof Error ? error.message : String(error);
  const failure = error instanceof Failure ? error : new Failure(cause, "This is a bug in Tagcade. Please report it.");
  console.error(markControls(`tagcade: error: ${failure.message}`));
  if (failure.hint) console.error(markControls(failure.hint));
  return failure instanceof UsageError ? 2 : 1;
}

/** Runs what was typed after `tagcade`, and gives the exit status. */
export function main(typed: readonly string[]): Promise<number> {
  return dispatch(typed).catch(explain);
}
