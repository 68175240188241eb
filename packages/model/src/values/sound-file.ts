/** A WAV, Ogg or MP3 file, which the audio device decodes. */
export interface SoundFile {
  /** Its name, for a message. */
  readonly name: string;
  /** Base64 of its bytes. */
  readonly bytes: string;
}
