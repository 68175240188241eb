import type { Note, Sound, TreeNode, Wave } from "@tagcade/model";
import { figure } from "../diagnostics/wording.js";
import { child, childrenOf, fieldsOf, nameOf } from "../tree/nodes.js";
import type { ExpandedGame } from "./expanded-game.js";

const VOLUME = 0.3;

export function defineSounds(sounds: TreeNode | undefined, { starting, report, limits }: ExpandedGame): Sound[] {
  let total = 0;

  function constant(node: TreeNode): number {
    const value = starting.value(node);
    if (typeof value === "number") return value;
    report.add(
      "not-constant",
      node.source,
      `a sound is made at load, so its <${node.tag}> cannot depend on a <random>`,
    );
    return Number.NaN;
  }

  function defineNote(node: TreeNode, usual: Wave): Note {
    const seconds = constant(node);
    if (total <= limits.soundSeconds && total + seconds > limits.soundSeconds) {
      report.add(
        "sound-limit",
        node.source,
        `with this, the sounds last longer than the limit of ${figure(limits.soundSeconds)} seconds`,
      );
    }
    total += seconds || 0;
    if (node.tag === "rest") return { wave: "rest", seconds };
    const { wave = usual, pitch = Number.NaN, to = pitch } = fieldsOf<{ wave: Wave; pitch: number; to: number }>(node);
    return { wave, seconds, pitch, to };
  }

  return childrenOf(sounds, "sound").map((sound) => {
    const volume = child(sound, "volume");
    const { wave = "square" } = fieldsOf<{ wave: Wave }>(sound);
    const notes = sound.children.filter(({ tag }) => tag === "note" || tag === "rest");
    return {
      name: nameOf(sound) ?? "",
      volume: volume ? constant(volume) : VOLUME,
      notes: notes.map((note) => defineNote(note, wave)),
    };
  });
}
