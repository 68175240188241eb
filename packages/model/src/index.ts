export type { BuildContext, Builder, FaultDetails } from "./builder.js";
export { COLORS, type Color } from "./colors.js";
export type { Command, CommandValues, Direction, If, Steer, Tell } from "./definition/command.js";
export type { GameDefinition, WindowDefinition } from "./definition/game.js";
export type { ObjectDefinition, Variable } from "./definition/object.js";
export type { Actor, Behaving, Gib, Holder, Joint, Part, Quaternion, Rig, Step, Vector3 } from "./definition/rig.js";
export type { Action, Role, Rule, Side, Timer } from "./definition/role.js";
export { type Note, type Sound, WAVES, type Wave } from "./definition/sound.js";
export {
  type Flip,
  type Line,
  mapSprite,
  type PictureDefinition,
  type Size,
  type Sprite,
  type Vector,
} from "./definition/sprite.js";
export { formatNumber, middleOfLines, spriteSize, textSize, turningSize } from "./definition/sprite-size.js";
export type { Binding, Condition, StateDefinition } from "./definition/state.js";
export type { Floor, WorldDefinition } from "./definition/world.js";
export type { Audio, Clock, Input, InputEvent, Renderer } from "./devices.js";
export { type Diagnostic, type Excerpt, formatDiagnostic, markControls, type Source } from "./diagnostic.js";
export { evaluate, referencesOf, type Scope } from "./expression/evaluate.js";
export {
  type DrawReference,
  type Expression,
  FIELDS,
  type Field,
  type GlobalReference,
  type ObjectReference,
  type Operation,
  type Operator,
  type PointerReference,
  type Random,
  type Reference,
} from "./expression/expression.js";
export { between, OPERATORS } from "./expression/operators.js";
export { KEYS } from "./keys.js";
export { atan2Degrees, cosDegrees, sinDegrees } from "./math/trigonometry.js";
export { indexPaths, type Paths } from "./paths.js";
export type {
  Angles,
  Behaviour,
  Conduct,
  GameAccess,
  GlobalHandle,
  Message,
  PartHandle,
  Plugin,
  ValueHandle,
  Verb,
  WorldAccess,
} from "./plugin.js";
export type { CircleItem, LineItem, Picture, PictureItem, RectangleItem, Scene, SceneItem, TextItem } from "./scene.js";
export { indexNames, type Named, type Span, selectObjects } from "./selection.js";
export type { TreeNode } from "./tree.js";
