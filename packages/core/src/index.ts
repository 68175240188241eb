export type {
  Audio,
  Clock,
  Diagnostic,
  GameDefinition,
  Input,
  InputEvent,
  Picture,
  Renderer,
  Scene,
  SceneItem,
  Sound,
  Source,
} from "@tagcade/model";
export { formatDiagnostic, KEYS } from "@tagcade/model";
export { FormatError, PlayError } from "./errors.js";
export { createGame } from "./game/create-game.js";
export type { Game, GameEvent, GameOptions, ObjectReport, PlayLimits } from "./game/game.js";
export { type Devices, type Playable, type PlayOptions, play, type Session } from "./loop/play.js";
export { type Recording, type Replay, type ReplayEvent, record } from "./storage/replay.js";
export type { Snapshot, StoredSnapshot } from "./storage/snapshot.js";
