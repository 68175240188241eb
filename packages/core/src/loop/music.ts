import type { Audio, Loop } from "@tagcade/model";
import type { Soundtrack } from "../frame/soundtrack.js";

/**
 * Keeps a device's loop in line with a game. It is told how things stand between frames, so a state that comes and
 * goes within one frame does not break the music.
 */
export function followMusic(): (audio: Audio | undefined, track: Soundtrack | undefined, isRunning: boolean) => void {
  let device: Audio | undefined;
  let last: Soundtrack | undefined;
  let loop: Loop | undefined;
  let wasHeard = false;
  return (audio, track, isRunning) => {
    const isOver = track?.era !== last?.era && (track?.paused || last?.paused);
    if (isOver || audio !== device || track?.sound !== last?.sound) {
      loop?.stop();
      loop = undefined;
    }
    const isHeard = isRunning && track?.paused === false;
    if (!loop) loop = isHeard ? audio?.loop?.(track.sound) : undefined;
    else if (isHeard !== wasHeard) loop[isHeard ? "resume" : "pause"]();
    device = audio;
    last = track;
    wasHeard = isHeard;
  };
}
