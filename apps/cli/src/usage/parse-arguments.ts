import { parseArgs } from "node:util";
import { UsageError } from "../errors/failure.js";
import type { Arguments, Command } from "./command.js";
import { didYouMean } from "./did-you-mean.js";

/** Checks what was typed against the command. Gives nothing if it asks for help. */
export function parseArguments(command: Command, typed: readonly string[]): Arguments | undefined {
  const known = new Map(Object.entries(command.flags));
  const options = Object.fromEntries(
    [...known].map(([name, { value, short }]) => [
      name,
      { type: value ? "string" : "boolean", ...(short && { short }) } as const,
    ]),
  );
  // Not strict, so that the messages are ours.
  const { tokens, positionals: operands } = parseArgs({ args: [...typed], options, strict: false, tokens: true });
  const given = tokens.filter((token) => token.kind === "option");
  if (given.some(({ rawName }) => rawName === "--help" || rawName === "-h")) return undefined;

  const flags = new Map<string, string>();
  const lists = new Map<string, string[]>();
  for (const { name, rawName, value, inlineValue } of given) {
    const flag = known.get(name);
    if (!flag) {
      const names = [...known.keys()].map((other) => `--${other}`);
      throw new UsageError(`${command.name} has no option "${rawName}"${didYouMean(rawName, names)}`);
    }
    if (flags.has(name) && !flag.repeats) throw new UsageError(`${rawName} is given twice`);
    if (!flag.value && value !== undefined) throw new UsageError(`${rawName} takes no value`);
    if (flag.value && (value === undefined || (!inlineValue && value.startsWith("--")))) {
      throw new UsageError(`${rawName} needs a value: ${rawName} ${flag.value}`);
    }
    flags.set(name, value ?? "");
    lists.set(name, [...(lists.get(name) ?? []), value ?? ""]);
  }

  const { name, operand } = command;
  if (operand && !operands[0]) throw new UsageError(`${name} needs a ${operand.replace("...", "")}`);
  const extra = operand?.endsWith("...") ? undefined : operands[operand ? 1 : 0];
  if (extra !== undefined) {
    throw new UsageError(`${name} takes ${operand ? `one ${operand}` : "no operand"}, so "${extra}" is one too many`);
  }
  return { operand: operands[0] ?? "", operands, flags, lists };
}
