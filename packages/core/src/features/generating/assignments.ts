import type { Command, LogicValues } from "@tagcade/model";
import { js, type Piece } from "./code.js";
import { reportOf, writeAmount } from "./expressions.js";
import { finderOf, type Place } from "./places.js";
import type { Spot } from "./spot.js";

type Change = "set" | "inc" | "dec";

/** Changes a value that is no plain cell, as `valueVerbs` does. */
function changerOf({ parts, source }: Spot, type: Change, { accessOf }: NonNullable<Place["otherwise"]>) {
  const [keep, sign] = [type === "set" ? 0 : 1, type === "dec" ? -1 : 1];
  return (object: number, by: number): void => {
    const access = object < 0 ? undefined : accessOf(object);
    if (!access?.write) return;
    const result = keep * access.read(object) + sign * by;
    if (Number.isFinite(result) && (access.accepts?.(object, result) ?? true)) access.write(object, result);
    else parts.events.warnNotFinite(source);
  };
}

function writeChange(spot: Spot, type: Change, { cell, isThere = js`true`, otherwise }: Place, by: Piece): void {
  const { code } = spot;
  if (cell) {
    code.add(js`if (${isThere}) {`);
    if (type === "set") code.add(js`${cell} = ${by} + 0;`);
    else {
      const result = code.keep(type === "inc" ? js`${cell} + ${by}` : js`${cell} - ${by}`);
      code.add(js`if (isFinite(${result})) ${cell} = ${result} + 0; else ${reportOf(spot)};`);
    }
    code.add(otherwise ? js`} else` : js`}`);
  }
  if (otherwise) code.add(js`${code.give(changerOf(spot, type, otherwise))}(${otherwise.object}, ${by});`);
}

/** Writes the `<set>`s, `<inc>`s or `<dec>`s of one tag, or else nothing, and tells which. */
export function writeAssignments(tag: readonly Command[], spotOf: (command: Command) => Spot): boolean {
  const changes = tag.flatMap((command) => {
    const { type, value } = command;
    if (type !== "set" && type !== "inc" && type !== "dec") return [];
    const spot = spotOf(command);
    const find = !spot.parts.values.watchChanges?.(value.variable) && finderOf(spot, value.variable);
    return find ? [{ name: value.variable.name, amount: value.amount, type, spot, find } as const] : [];
  });
  if (changes.length < tag.length) return false;
  const workedOut = changes.map((change) => ({ ...change, by: writeAmount(change.spot, change.amount) }));
  for (const { type, spot, find, by } of changes[0].spot.parts.compiler.inOrder(workedOut)) {
    spot.code.add(js`if (${by} === ${by}) {`);
    writeChange(spot, type, find(), by);
    spot.code.add(js`}`);
  }
  return true;
}

export function writeLet(spot: Spot, { values, if: guard }: LogicValues["let"]): void {
  const { code, locals } = spot;
  const [made, skipped] = [code.name(), code.name()];
  code.add(js`${made}: { ${skipped}: {`);
  if (guard !== undefined) code.add(js`if (!${writeAmount(spot, guard)}) break ${skipped};`);
  const amounts = values.map(({ value }) => {
    const amount = writeAmount(spot, value);
    code.add(js`if (${amount} !== ${amount}) break ${skipped};`);
    return amount;
  });
  for (const [at, { slot }] of values.entries()) code.add(js`${locals.at(slot)} = ${amounts[at]};`);
  code.add(js`break ${made}; }`);
  for (const { slot } of values) code.add(js`${locals.at(slot)} = 0;`);
  code.add(js`}`);
}
