import type { Scene } from "@tagcade/core";
import { createTerminalRenderer } from "@tagcade/renderer-terminal";
import type { Round } from "../harness/trial.js";
import { playingForEver } from "../scenes/shipped.js";

const FRAMES = 600;

/** The mean bytes of a frame of real play in true colour, and of the same frames each drawn on a fresh screen. */
export async function prepare(name: string, columns: number, rows: number): Promise<Round> {
  const { game, step } = await playingForEver(name);
  const bytesOf = (scenes: readonly Scene[]): number => {
    let bytes = 0;
    const write = (text: string): void => {
      bytes += Buffer.byteLength(text);
    };
    const renderer = createTerminalRenderer({ output: { columns, rows, write }, colorDepth: 24 });
    bytes = 0;
    for (const scene of scenes) renderer.render(scene);
    return bytes;
  };
  const scenes = Array.from({ length: FRAMES }, () => {
    step();
    return game.draw();
  });
  const figures = {
    changed: bytesOf(scenes) / FRAMES,
    whole: scenes.reduce((sum, scene) => sum + bytesOf([scene]), 0) / FRAMES,
  };
  return () => figures;
}
