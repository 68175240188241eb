import type { SoundFile } from "@tagcade/model";

/** A file that the browser has been given. It has no `buffer` until it is decoded, and never if it cannot be. */
export interface Decoding {
  readonly file: SoundFile;
  readonly done: Promise<void>;
  buffer?: AudioBuffer;
}

/** Samples a second, for a file that does not tell its own. */
const USUAL_RATE = 48000;

/** A decoder that resamples takes both ends for silence, which clicks in a loop. So a file keeps its rate, if it can. */
function rateOf(text: string, bytes: Uint8Array): number {
  // It stands 12 bytes into a WAV's format chunk, and as far into a Vorbis header.
  const at = /^(RIFF.{8,999}?(?=fmt )|OggS.{24}(?=.vorbis))/s.exec(text)?.[0].length;
  const rate = at ? new DataView(bytes.buffer).getUint32(at + 12, true) : 0;
  return rate >= 8000 && rate <= 96000 ? rate : USUAL_RATE;
}

async function bufferOf(file: SoundFile): Promise<AudioBuffer> {
  const text = atob(file.bytes);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  // An offline context needs no gesture, and any other can play what it decodes.
  return new OfflineAudioContext(1, 1, rateOf(text, bytes)).decodeAudioData(bytes.buffer);
}

export function decode(file: SoundFile, onDecoded: () => void, onWarning: (message: string) => void): Decoding {
  const done = bufferOf(file).then(
    (buffer) => {
      decoding.buffer = buffer;
      onDecoded();
    },
    () => onWarning(`This browser cannot decode ${file.name}, so the game plays without it.`),
  );
  const decoding: Decoding = { file, done };
  return decoding;
}
