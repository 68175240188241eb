export type {
  Audio,
  Behaviour,
  Clock,
  Conduct,
  Diagnostic,
  GameAccess,
  GameDefinition,
  Input,
  InputEvent,
  Message,
  PartHandle,
  Picture,
  Plugin,
  Renderer,
  Scene,
  SceneItem,
  Sound,
  Source,
  Verb,
  WorldAccess,
  WorldDefinition,
} from "@tagcade/model";
export { formatDiagnostic, KEYS } from "@tagcade/model";
export { FormatError, PlayError } from "./errors.js";
export { createGame } from "./game/create-game.js";
export type { Game, GameEvent, GameOptions, ObjectReport, PlayLimits } from "./game/game.js";
export { type Recording, record } from "./game/record.js";
export { type Devices, type Playable, type PlayOptions, play, type Session } from "./loop/play.js";
export type { Replay, ReplayEvent, ReplaySet } from "./storage/replay.js";
export type { Snapshot, StoredSnapshot } from "./storage/snapshot.js";
export { createWorld } from "./world/create-world.js";
export type { JointReport, World, WorldOptions } from "./world/world.js";
