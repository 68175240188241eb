import { cosDegrees, type PuppetFile, type ReadContext, sinDegrees, type Track } from "@tagcade/model";
import type { Bone } from "./hierarchy.js";
import type { Words } from "./words.js";

/** Turns a quaternion on about one of its own axes. */
function turn(rotation: number[], axis: number, degrees: number): void {
  const [sin, cos] = [sinDegrees(degrees / 2), cosDegrees(degrees / 2)];
  const [second, third] = [(axis + 1) % 3, (axis + 2) % 3];
  const [a, b, c, w] = [rotation[axis], rotation[second], rotation[third], rotation[3]];
  rotation[axis] = a * cos + w * sin + 0;
  rotation[second] = b * cos + c * sin + 0;
  rotation[third] = c * cos - b * sin + 0;
  rotation[3] = w * cos - a * sin + 0;
}

function readTiming(words: Words): { frames: number; step: number } {
  function after(label: string[], what: string): number {
    for (const word of label) words.expect(word);
    if (words.peek() === ":") words.expect(":");
    return words.number(what);
  }
  const frames = after(["Frames"], "the number of frames");
  if (!Number.isInteger(frames) || frames < 0) words.fail(`there cannot be ${frames} frames`);
  const step = after(["Frame", "Time"], "the time of a frame");
  if (step <= 0 && frames > 1 && !words.isOver()) words.fail(`the time of a frame must be more than 0, not ${step}`);
  return { frames, step: Math.max(step, 0) };
}

/** The clip of all that follows `MOTION`. As in three.js, a joint's position channels add to its offset. */
export function readMotion(words: Words, bones: readonly Bone[], context: ReadContext): PuppetFile["clips"][number] {
  const { frames, step } = readTiming(words);
  const times: number[] = [];
  const tracks: Track[] = [];
  const movers = bones.flatMap(({ channels, position }, index) => {
    const valuesOf = (property: "position" | "rotation"): number[] | undefined => {
      if (!channels.some(({ turns }) => turns === (property === "rotation"))) return undefined;
      const values: number[] = [];
      tracks.push({ joint: index + 1, property, between: "linear", times, values });
      return values;
    };
    return channels.length ? { channels, position, places: valuesOf("position"), turns: valuesOf("rotation") } : [];
  });
  const width = movers.reduce((sum, { channels }) => sum + channels.length, 0);
  const seconds = Math.max(frames - 1, 0) * step;
  if (width === 0 || frames === 0) return { name: "motion", seconds, tracks: [] };

  let spare: string | undefined;
  for (let frame = 1; frame <= frames; frame++) {
    const row = words.row();
    if (row.length !== width) {
      const fault = `frame ${frame} of ${frames} has ${row.length} values for ${width} channels`;
      if (row.length < width) words.fail(words.isOver() ? `the file is cut short: ${fault}` : fault);
      spare ??= fault;
    }
    const what = `a number of frame ${frame}`;
    let column = 0;
    for (const { channels, position, places, turns } of movers) {
      const [place, rotation] = [[...position], [0, 0, 0, 1]];
      for (const channel of channels) {
        const value = words.parse(row[column++], what) * (channel.axis === 0 ? 1 : -1);
        if (channel.turns) turn(rotation, channel.axis, value);
        else place[channel.axis] = position[channel.axis] + value;
      }
      places?.push(...place);
      turns?.push(...rotation);
    }
    times.push((frame - 1) * step);
  }
  if (spare) context.warn(`${spare}; the rest are left out`);
  if (/^[-+.\d]/.test(words.peek()))
    context.warn(`it has more frames than the ${frames} that it declares; the rest are left out`);
  return { name: "motion", seconds, tracks };
}
