export type {
  Audio,
  Behaviour,
  BuiltInCommand,
  BuiltInMessage,
  ClipEnd,
  Clock,
  Command,
  CommandTraits,
  CommandValues,
  Conduct,
  DepthScene,
  Diagnostic,
  Expression,
  GameAccess,
  GameDefinition,
  GlobalHandle,
  Input,
  InputEvent,
  Loop,
  Message,
  Named,
  ObjectDefinition,
  PartHandle,
  Picture,
  Plugin,
  PropertyWord,
  Quaternion,
  Renderer,
  Scene,
  SceneItem,
  Side,
  Sound,
  Source,
  Span,
  ValueHandle,
  Vector,
  Vector3,
  Verb,
  Word,
  WorldAccess,
  WorldDefinition,
} from "@tagcade/model";
export {
  boundKeysOf,
  commandNamed,
  formatDiagnostic,
  indexNames,
  isHeld,
  KEYS,
  type KeyUse,
  numbersShown,
  PROPERTIES,
} from "@tagcade/model";
export type { ClipReport } from "./clips/clip-report.js";
export type { PlayLimits } from "./collisions/budget.js";
export { FormatError, PlayError } from "./errors/errors.js";
export type { Addressed, GameEvent, WorldEvent } from "./events/game-event.js";
export type { SequenceReport, TweenReport } from "./frame/reports.js";
export type { Soundtrack } from "./frame/soundtrack.js";
export { createGame } from "./game/create-game.js";
export type { Game, GameOptions, ObjectReport } from "./game/game.js";
export { type Devices, type Playable, type PlayOptions, play, type Session } from "./loop/play.js";
export type { Pointed } from "./loop/pointer.js";
export { type Recordable, type Recording, record } from "./playback/record.js";
export type { RestartOptions } from "./playback/timeline.js";
export type { JointReport } from "./pose/joint-report.js";
export type { Call, KeptValues, Replay, ReplayCall, ReplayEvent, Snapshot, StoredSnapshot } from "./storage/stored.js";
export { createWorld } from "./world/create-world.js";
export type { World, WorldOptions } from "./world/world.js";
