import { UsageError } from "../errors/failure.js";
import type { Arguments } from "../usage/command.js";
import { didYouMean } from "../usage/did-you-mean.js";

/** Refuses a `--reach` or an `--avoid` that the game rules out. `names` are those of its states, in file order. */
export function checkStates({ flags, lists, operand }: Arguments, names: readonly string[]): void {
  const reach = flags.get("reach");
  const unknown = (name: string, advice = ""): UsageError =>
    new UsageError(
      `${operand} has no state "${name}"${didYouMean(name, names)}`,
      `${advice}Its states: ${names.join(", ")}.`,
    );
  if (reach !== undefined && !names.includes(reach)) throw unknown(reach);
  for (const name of lists.get("avoid") ?? []) {
    // A name may hold a comma, so none separates two.
    if (!names.includes(name)) throw unknown(name, name.includes(",") ? "Give --avoid once for each state. " : "");
    if (name === names[0]) throw new UsageError(`${operand} starts in "${name}", so it cannot be avoided`);
    if (name === reach) throw new UsageError(`"${name}" is given to both --reach and --avoid`);
  }
}
