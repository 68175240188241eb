import type { Entry } from "../file/entry.js";
import { accessorOf, floatsOf, type Gltf } from "../file/open-gltf.js";

/** A sampler's times, in the file's own order, which never falls. */
export function timesOf(file: Gltf, sampler: Entry): Float32Array {
  const input = accessorOf(file, sampler, "input", 1);
  const times = floatsOf(file, input);
  const at = times.findIndex((time, key) => time < times[key - 1]);
  return at < 0 ? times : input.entry.fail(`has times that go back, from ${times[at - 1]} to ${times[at]}`);
}

/** A sampler's values, of which there must be `length`. */
export function valuesOf(file: Gltf, sampler: Entry, length: number, ...widths: number[]): Float32Array {
  const output = accessorOf(file, sampler, "output", ...widths);
  if (output.stored.length !== length)
    output.entry.fail(`has ${output.stored.length} numbers, but the times of ${sampler.place} need ${length}`);
  return floatsOf(file, output);
}

/** Less than the gap between any two times of 32 bits. */
const JUST_BEFORE = 1 - 1e-9;

/**
 * Keys whose times rise from 0 or later. Keys at one time are a jump, so the first of them comes just before the last.
 * Of those up to 0, the last stands at 0.
 */
export function risingKeys(given: Float32Array, all: Float32Array): { times: number[]; values: number[] } {
  const [times, values, width] = [[] as number[], [] as number[], all.length / given.length];
  given.forEach((time, key) => {
    const isRepeated = given[key + 1] <= Math.max(time, 0);
    if (isRepeated && (time <= 0 || given[key - 1] === time)) return;
    times.push(isRepeated ? time * JUST_BEFORE : Math.max(time, 0));
    for (let at = key * width; at < (key + 1) * width; at++) values.push(all[at]);
  });
  return { times, values };
}
