import type { NodeValues, Note, Sound, SoundFile, TreeNode, Voice, Wave } from "@tagcade/model";
import { figure } from "../diagnostics/wording.js";
import { child, childrenOf, fieldsOf, valueNode } from "../tree/nodes.js";
import { some } from "./defined.js";
import type { ExpandedGame } from "./expanded-game.js";

const VOLUME = 0.3;
const TEMPO = 120;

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

  function spend(seconds: number, { source }: TreeNode): void {
    const message = `with this, the sounds last longer than the limit of ${figure(limits.soundSeconds)} seconds`;
    if (total <= limits.soundSeconds && total + seconds > limits.soundSeconds)
      report.add("sound-limit", source, message);
    total += seconds || 0;
  }

  function defineNote(node: TreeNode, usual: Wave): Note {
    const seconds = constant(node);
    spend(seconds, node);
    if (node.tag === "rest") return { wave: "rest", seconds };
    const { wave = usual, pitch = Number.NaN, to = pitch } = fieldsOf<{ wave: Wave; pitch: number; to: number }>(node);
    return { wave, seconds, pitch, to };
  }

  function defineTune(node: TreeNode, usual: { wave: Wave; volume: number; tempo: number }): Voice {
    const { wave = usual.wave, volume, notes = [] } = fieldsOf<NodeValues["tune"]>(node);
    return {
      volume: volume === undefined ? usual.volume : constant(valueNode("volume", volume, node.source)),
      notes: notes.map(({ pitch, beats }): Note => {
        const seconds = (beats * 60) / usual.tempo;
        return pitch === undefined ? { wave: "rest", seconds } : { wave, seconds, pitch, to: pitch };
      }),
    };
  }

  function defineSound(sound: TreeNode): Sound {
    const [loudness, pace, path] = ["volume", "tempo", "path"].map((tag) => child(sound, tag));
    const { name = "", wave = "square" } = fieldsOf<{ name: string; wave: Wave }>(sound);
    const volume = loudness ? constant(loudness) : path ? 1 : VOLUME;
    const notes = sound.children.filter(({ tag }) => tag === "note" || tag === "rest");
    const tunes = childrenOf(sound, "tune");
    const [, second] = [path, tunes[0], notes[0]].filter((each) => each !== undefined);
    if (second)
      report.add("conflicting-parts", second.source, "a <sound> has a path, tunes or notes, and only one of these");
    if (pace && tunes.length === 0)
      report.add("no-effect", pace.source, "a tempo is for tunes, and this sound has none");
    if (path) return { name, volume, notes: [], file: path.value as SoundFile };
    const tempo = pace ? constant(pace) : TEMPO;
    const [first, ...voices] = tunes.map((tune) => defineTune(tune, { wave, volume, tempo }));
    if (!first) return { name, volume, notes: notes.map((note) => defineNote(note, wave)) };
    spend(
      voices.reduce((most, voice) => Math.max(most, secondsOf(voice)), secondsOf(first)),
      sound,
    );
    return { name, ...first, ...some("voices", voices) };
  }

  return childrenOf(sounds, "sound").map(defineSound);
}

const secondsOf = ({ notes }: Voice): number => notes.reduce((sum, { seconds }) => sum + seconds, 0);
