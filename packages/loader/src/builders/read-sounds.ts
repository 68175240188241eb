import type { BuildContext, NodeValues, SoundFile } from "@tagcade/model";
import { coded } from "../diagnostics/fault.js";
import { quote } from "../diagnostics/wording.js";
import type { BuiltInContext } from "../tree/run-builder.js";
import { readPath } from "./read-paths.js";
import { readPitch } from "./read-pitch.js";

const NUMBER = "(\\d{1,9}(?:\\.\\d*)?|\\.\\d+)";
const BEATS = new RegExp(`^${NUMBER}(?:/${NUMBER})?$`);
const NOTE = /^[a-gA-G][#b]?\d$/;

export function readTune(context: BuildContext): NodeValues["tune"] {
  const { text, fields, fail } = context;
  const wanted = "a letter from A to G, perhaps # or b, and an octave, as in F#4; or - for a rest";
  const words = text.match(/\S+/g) ?? fail(`this tune is empty; a note is ${wanted}`, coded("bad-value"));
  const notes = words.map((word) => {
    const [name = "", ...lengths] = word.split(":");
    if (name !== "-" && !NOTE.test(name))
      fail(`${quote(word)} is not a note; write ${wanted}`, coded("bad-value", word));
    const length = lengths.length > 0 ? lengths.join(":") : "1";
    if (/^\d+,\d+$/.test(length))
      fail(`${quote(word)} has a decimal comma; write ${word.replace(",", ".")}`, coded("decimal-comma", word));
    const [, count, parts = 1] = BEATS.exec(length) ?? [];
    const beats = Number(count) / Number(parts);
    if (!(beats > 0 && Number.isFinite(beats))) {
      const message = `after the colon of ${quote(word)} comes a number of beats above 0, as in ${name}:2, ${name}:0.5 or ${name}:1/3`;
      fail(message, coded("bad-value", word));
    }
    return name === "-" ? { beats } : { pitch: readPitch({ ...context, text: name }), beats };
  });
  return { ...fields, notes };
}

/** What is in it is for the audio device to find out. */
export async function readSoundFile(context: BuiltInContext): Promise<SoundFile> {
  const path = readPath(context, "a WAV, Ogg or MP3 file");
  const { bytes } = await context.need(path);
  const { toBase64 } = await import("@exodus/bytes/base64.js");
  return { name: path, bytes: toBase64(bytes as Uint8Array<ArrayBuffer>) };
}
