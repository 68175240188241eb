import { type BuildContext, COLORS, type Vector3 } from "@tagcade/model";
import { coded } from "../diagnostics/fault.js";
import { forgiveCase } from "../diagnostics/letter-case.js";
import { nearest } from "../diagnostics/suggest.js";
import { clip, list, quote } from "../diagnostics/wording.js";

/** Members and cells repeat their owner's name, so a name without bounds would multiply. */
const LONGEST_NAME = 256;

export const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;

export function readName({ text, fail }: BuildContext): string {
  if (text === "") fail("a name cannot be empty", coded("bad-name"));
  if (text.length > LONGEST_NAME)
    fail(`${quote(text)} is longer than the limit of ${LONGEST_NAME} characters for a name`, coded("bad-name"));
  return text;
}

export function readLiteral({ text, fail }: BuildContext, form: RegExp, wanted: string): number {
  if (form.test(text) && Number.isFinite(Number(text))) return Number(text) + 0;
  const pointed = text.replace(",", ".");
  if (form.test(pointed) && pointed !== text)
    fail(`${quote(text)} has a decimal comma; write ${pointed}`, coded("decimal-comma", text));
  return fail(
    text === "" ? `this is empty; write ${wanted}` : `${quote(text)} is not ${wanted}`,
    coded("bad-value", text),
  );
}

/** Where it is `angles`, one number is the turn about z. */
export function readVector(context: BuildContext, angles: boolean): Vector3 {
  const { text, fail } = context;
  const pieces = text.includes(",") ? text.split(",", 4).map((piece) => piece.trim()) : text.split(/\s+/, 4);
  if (pieces.some((piece) => /\s/.test(piece))) {
    const message = `${quote(text)} mixes commas and spaces; split the numbers by one or the other, and write decimals with a point`;
    fail(message, coded("decimal-comma", text));
  }
  if (pieces.length > 3 && mayHoldDecimalComma(text, angles)) {
    fail(
      `${quote(text)} has decimal commas; write ${clip(text.replace(/(?<=\d),(?=\d)/g, "."))}`,
      coded("decimal-comma", text),
    );
  }
  if (text === "" || pieces.includes("") || pieces.length > 3 || pieces.length < (angles ? 1 : 2)) {
    const wanted = `${angles ? "one, " : ""}two or three numbers, such as 4 0 0`;
    fail(text === "" ? `this is empty; write ${wanted}` : `${quote(text)} is not ${wanted}`, coded("bad-value", text));
  }
  const [x = 0, y, z = 0] = pieces.map((piece) => readLiteral({ ...context, text: piece }, DECIMAL, "a plain number"));
  if (mayHoldDecimalComma(text, angles)) {
    const fix = `write ${text.replace(/(?<=\d),(?=\d)/, ".")} if that is a decimal comma, or else ${pieces.join(" ")}`;
    context.warn(
      `${quote(text)} is read as the numbers ${list(pieces, "and")}; ${fix}`,
      coded("ambiguous-comma", text),
    );
  }
  return y === undefined ? [0, 0, x] : [x, y, z];
}

/** Whether it would also be a good vector with a point for a comma: `22,5` as one angle, or `1,5, 2` as a place. */
function mayHoldDecimalComma(text: string, angles: boolean): boolean {
  const pieces = text.split(/,\s+/);
  return (angles || pieces.length > 1) && pieces.some((piece) => /^[+-]?\d+,\d+$/.test(piece));
}

/** In the short form a name needs no `color.`. */
export function readColor({ text, fail, warn }: BuildContext, isShort: boolean): string {
  const lower = text.toLowerCase();
  if (/^#[\da-f]{6}$/.test(lower)) return lower;
  if (isShort && /^#[\da-f]{8}$/.test(lower)) return lower.replace(/ff$/, "");
  if (/^#[\da-f]{3}$/.test(lower)) return lower.replace(/\w/g, "$&$&");
  const named = COLORS.get(lower) ?? (isShort ? COLORS.get(`color.${lower}`) : undefined);
  if (named) {
    forgiveCase(text, lower, warn);
    return named;
  }
  const names = [...COLORS.keys()].map((name) => name.slice("color.".length));
  const near = nearest(lower.replace(/^\w+\./, ""), names);
  const guess = /^(?:[\da-f]{3}){1,2}$/.test(lower) && !near ? `#${lower}` : near && (isShort ? near : `color.${near}`);
  const fix = guess
    ? `did you mean ${quote(guess)}?`
    : `write #rgb, #rrggbb, ${isShort ? "#rrggbbaa, or " : 'or "color." and '}${list(names, "or")}`;
  return fail(`${quote(text)} is not a colour; ${fix}`, coded("unknown-color", text));
}
