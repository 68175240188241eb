import { type BuildContext, OPERATORS } from "@tagcade/model";
import { coded } from "../diagnostics/fault.js";
import { forgiveCase } from "../diagnostics/letter-case.js";
import { quote } from "../diagnostics/wording.js";

const HERTZ = /^(?:\d{1,9}(?:\.\d*)?|\.\d+)$/;

/** A letter's place is its semitones above C. */
const SCALE = "C D EF G A B";
const A4 = { hertz: 440, semitones: 4 * 12 + SCALE.indexOf("A") };

/** In hertz. */
export function readPitch({ text, fail, warn }: BuildContext): number {
  const [, letter, accidental = "", octave] = /^([a-gA-G])([#b]?)(-?\d{1,2})$/.exec(text) ?? [];
  if (letter) {
    forgiveCase(text, letter.toUpperCase() + text.slice(1), warn);
    const semitones = Number(octave) * 12 + SCALE.indexOf(letter.toUpperCase()) + ({ "#": 1, b: -1 }[accidental] ?? 0);
    return A4.hertz * OPERATORS["^"](2, (semitones - A4.semitones) / 12);
  }
  if (HERTZ.test(text) && Number(text) > 0) return Number(text);
  if (/^\d+,\d+$/.test(text))
    fail(`${quote(text)} has a decimal comma; write ${text.replace(",", ".")}`, coded("decimal-comma", text));
  return fail(
    `${quote(text)} is not a pitch; write hertz above 0, or a note such as A4, F#4 or Bb3`,
    coded("bad-value", text),
  );
}
