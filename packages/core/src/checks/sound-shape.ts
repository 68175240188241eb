import { type Sound, WAVES } from "@tagcade/model";
import { base64, demand, distinct, finite, listOf, optional, record, text, variants, within } from "./shape.js";

const seconds = within(0, Number.MAX_VALUE);
const tone = record({ seconds, pitch: finite, to: finite });
const note = variants("wave", { ...Object.fromEntries(WAVES.map((wave) => [wave, tone])), rest: record({ seconds }) });
const voice = { volume: within(0, 1), notes: listOf(note) };

export const sounds = distinct(
  record<Sound>(
    {
      name: text,
      ...voice,
      voices: optional(listOf(record(voice))),
      file: optional(record({ name: text, bytes: base64 })),
    },
    ({ notes, voices, file, semitones }) => {
      demand(!file || (notes.length === 0 && !voices?.length), "has both a file and notes");
      demand(semitones === undefined, "has semitones, which only a <play> gives");
    },
  ),
);
