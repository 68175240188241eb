import type { Command, GameDefinition, Plugin, Scene, Sound, Vector } from "@tagcade/model";
import type { ClipReport } from "../clips/clip-report.js";
import type { PlayLimits } from "../collisions/budget.js";
import type { Addressed, GameEvent } from "../events/game-event.js";
import type { SequenceReport, TweenReport } from "../frame/reports.js";
import type { Soundtrack } from "../frame/soundtrack.js";
import type { RestartOptions } from "../playback/timeline.js";
import type { JointReport } from "../pose/joint-report.js";
import type { KeptValues, Replay, Snapshot, StoredSnapshot } from "../storage/stored.js";

/** How to start a game. */
export interface GameOptions {
  /** A whole number; 1 unless given. */
  readonly seed?: number | undefined;
  /** Plays this back, with its own seed and kept values. Other input is ignored until it ends. */
  readonly replay?: Replay | undefined;
  /** What `<kept>` globals start at, in place of their declared values. Names that the game does not keep are ignored. */
  readonly kept?: KeptValues | undefined;
  readonly limits?: Partial<PlayLimits> | undefined;
  readonly plugins?: readonly Plugin[] | undefined;
  /**
   * Told of each list of commands as it is about to run, such as an `<if>`'s, a `<when>`'s or a routine's. The commands are the
   * definition's own. It must leave the game alone, and not throw. Only `createGame` takes it, and without it nothing is spent.
   */
  readonly onCommands?: ((commands: readonly Command[]) => void) | undefined;
  /**
   * Unless this is false, `createGame` turns busy loops and routines into JavaScript, where the host allows that. It changes
   * only the speed. Pass false in a page whose content security policy forbids `eval`, or the browser reports one refusal.
   */
  readonly generateCode?: boolean | undefined;
}

/** A copy of one object's live values. */
export interface ObjectReport {
  readonly name: string;
  readonly class?: string;
  readonly groups: string[];
  readonly x: number;
  readonly y: number;
  readonly vx: number;
  readonly vy: number;
  readonly width: number;
  readonly height: number;
  readonly inPlay: boolean;
  /** In play, and shown by the top state. */
  readonly active: boolean;
  /** Set where the top state draws it, and it is not active. */
  readonly still?: true;
  readonly variables: Record<string, number>;
  readonly heading?: number;
  /** The name of the sprite on show. */
  readonly look?: string;
  /** What a text reads, with a line feed between its lines. */
  readonly text?: string;
}

/** A running game. The same definition, seed and input give the same hash, on every engine. */
export interface Game {
  readonly definition: GameDefinition;
  readonly seed: number;
  /** Frames a second, when it is played in real time. */
  readonly framerate: number;
  /** How many frames have been stepped. */
  readonly frame: number;
  /** The name of the top state. */
  readonly state: string;
  /** The keys that the top state and the objects that it shows bind. It is the same list for as long as they are the same. */
  readonly keys: readonly string[];
  /** The sounds that the last frame asked for, each once, with the `semitones` of the last `<play>` of it. */
  readonly sounds: readonly Sound[];
  /** The name of the sound that loops now, which is the top state's `music`. */
  readonly music: string | undefined;
  /** The music that loops now, or that is paused under the top state. */
  readonly soundtrack: Soundtrack | undefined;
  /** Every sound that it may play. */
  readonly allSounds: readonly Sound[];
  /** Where the view starts in the area. */
  readonly camera: Vector<number>;
  /** A copy of the global variables. */
  readonly variables: Record<string, number>;
  /** A copy of those that are `<kept>`, to store for the next run. */
  readonly kept: Record<string, number>;

  /** The named joints of every puppet, in file order. Each path starts with its object's name. */
  readonly joints: JointReport[];
  /** The clips that are playing, by object. Those of one puppet come oldest first. */
  readonly clips: readonly ClipReport[];
  /** The sequences that are at a `<wait>`: the objects' in file order, and then those of the states on the stack. */
  readonly sequences: readonly SequenceReport[];
  /** The tweens that are under way: those of globals, and then the objects' in file order. */
  readonly tweens: readonly TweenReport[];

  /** Queues a press for the next frame. Pressing a key that is down does nothing. */
  press(key: string): void;
  /** Queues a release for the next frame. */
  release(key: string): void;
  /** Queues a move of the pointer, in pixels of the area. */
  point(x: number, y: number): void;
  /** Plays one frame. */
  step(): void;
  /** What is in view now. */
  draw(): Scene;

  /** The first object that a name selects. */
  find(name: string): ObjectReport | undefined;
  /** Every object that a name selects or, with no name, every object. */
  findAll(name?: string): ObjectReport[];
  /** A copy of the items of a `<list>`, if there is one of that name. */
  list(name: string): number[] | undefined;
  /**
   * A function that gives one live value and allocates nothing: a global or, of the first object that `object` selects, a
   * variable, a field such as `x`, or `inPlay` as 1 or 0. `reader("frog.x")` is `reader("x", "frog")`.
   * `reader("room.map")` is the present map of a group that has several. It is `undefined` if there is no such value.
   */
  reader(name: string, object?: string): (() => number) | undefined;
  /** Sets a global, or `owner.variable`, `owner.x` and the like of each selected object, at once. An unknown name is a `RangeError`. */
  set(name: string, value: number): void;
  /**
   * Delivers a message now, as `<tell>` would: `to` is a name that selects puppets, a dot, and the path of a joint or an
   * actor, or that name alone to `play` or `stop` a clip.
   * A `target` of two numbers is in the game's pixels. An unknown path or type is a `RangeError`.
   */
  send(message: Addressed): void;

  /**
   * Copies the whole state. Given an earlier snapshot of this definition, it writes into that and seldom allocates.
   * One that a listener asks for in the midst of a frame is of the end of that frame, and cannot be used before then.
   */
  snapshot(into?: Snapshot): Snapshot;
  /** Goes to a snapshot of the same definition, in either form. Any other is a `FormatError`, and changes nothing. */
  restore(snapshot: Snapshot | StoredSnapshot): void;
  /** Goes back to frame 0, as a new game would start with the present kept values, at about the cost of a `restore`. A new seed ends any replay. */
  restart(options?: RestartOptions): void;
  /** Sixteen hexadecimal digits that stand for the whole state. */
  hash(): string;

  /**
   * Tells `listener` of each event as it happens, until the function that it returns is called. If it throws, the frame
   * is played to its end, and `step` then throws the same.
   */
  watch(listener: (event: GameEvent) => void): () => void;
}
