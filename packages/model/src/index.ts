export { anglesOf } from "./angles-of.js";
export { boundKeysOf, type KeyUse } from "./bound-keys.js";
export type { BuildContext, Builder, FaultDetails } from "./builder.js";
export type { Tracking } from "./definition/camera.js";
export type { Clip, ClipEnd, Track } from "./definition/clip.js";
export {
  type Assignment,
  type BuiltInCommand,
  type Command,
  type CommandValues,
  commandsInside,
  type DeclaredValues,
  type If,
  type LogicValues,
  type PluginCommand,
  type Steer,
  type Tell,
} from "./definition/command.js";
export type { Draw, Hitbox, Live } from "./definition/draw.js";
export type { GameDefinition, WindowDefinition } from "./definition/game.js";
export type { Layout, Level, List, Routine, Sequence, When } from "./definition/logic.js";
export type { Material, Mesh, Models, Skin, Surface, Texture, TextureWrap } from "./definition/models.js";
export type { ObjectDefinition, Variable } from "./definition/object.js";
export { charactersOf, columnsOf, linesShown, type ShownLine } from "./definition/paragraph.js";
export type { Actor, Behaving, Gib, Holder, Joint, Part, Placed, Rig, Step } from "./definition/rig.js";
export type { Action, OwnInput, Role, Rule, Side, Timer } from "./definition/role.js";
export type { Note, Sound, Voice } from "./definition/sound.js";
export {
  type Cells,
  type Flip,
  type Image,
  type Lettering,
  type Line,
  mapSprite,
  numbersShown,
  type PictureDefinition,
  type Size,
  type Sprite,
} from "./definition/sprite.js";
export { middleOfLines, spriteSize, textSize, turningSize } from "./definition/sprite-size.js";
export type { Binding, Condition, StateDefinition } from "./definition/state.js";
export { fillLine, formatNumber, type Hole, type Paragraph, type TextLine } from "./definition/template.js";
export type { Box, Grid, LayerStyle, MapLayer, OnMap, Stamp, Tile, TileMap } from "./definition/tile-map.js";
export type { Floor, WorldDefinition } from "./definition/world.js";
export type { DepthScene } from "./depth-scene.js";
export type { Audio, Clock, Input, InputEvent, Loop, Renderer } from "./devices.js";
export { evaluate, expressionsIn, indexesIn, isLogic, referencesOf, type Scope } from "./expression/evaluate.js";
export type {
  DrawReference,
  Expression,
  GlobalReference,
  ItemReference,
  LocalReference,
  LogicOperation,
  LogicOperator,
  LogicReference,
  ObjectReference,
  Operation,
  Operator,
  PartReference,
  PointerReference,
  Random,
  Reference,
  Selection,
  Target,
  WrittenExpression,
} from "./expression/expression.js";
export { FUNCTIONS, type FunctionWord, LOGIC_FUNCTIONS } from "./expression/functions.js";
export { isLogicOperator, isNeeded, LOGIC_OPERATORS } from "./expression/logic-operators.js";
export { between, OPERATORS } from "./expression/operators.js";
export { FIELDS, type Field, PROPERTIES, type PropertyWord, SHORT_FIELDS } from "./expression/properties.js";
export { QUERIES, type QueryWord } from "./expression/queries.js";
export { type PixelBox, type PixelText, setPixelText } from "./font/pixel-text.js";
export { atan2Degrees, cosDegrees, sinDegrees } from "./math/trigonometry.js";
export { indexPaths, type Paths } from "./paths.js";
export type {
  Angles,
  Behaviour,
  BuiltInMessage,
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
export type {
  JointFile,
  LayerFile,
  MapFile,
  Marked,
  MeshFile,
  OpenedFile,
  PuppetFile,
  ReadContext,
  Reader,
  ReaderOf,
  ReadFaultDetails,
  Readings,
  SheetFile,
  Thing,
} from "./reader.js";
export type {
  CircleItem,
  EllipseItem,
  LineItem,
  Picture,
  PictureItem,
  RectangleItem,
  Scene,
  SceneItem,
  TextItem,
} from "./scene.js";
export { indexNames, type Named, type Span, selectObjects } from "./selection.js";
export { type Diagnostic, type Excerpt, formatDiagnostic, markControls, type Source } from "./text/diagnostic.js";
export { COLORS, type Color } from "./values/colors.js";
export { GAME_KEYS, KEYS } from "./values/keys.js";
export type { SoundFile } from "./values/sound-file.js";
export type { Direction, Quaternion, Vector, Vector3 } from "./values/vectors.js";
export { WAVES, type Wave } from "./values/waves.js";
export { COMMANDS, type CommandWord, commandNamed } from "./words/commands.js";
export type { TextValues } from "./words/declare.js";
export { GUARD, wordsIn } from "./words/forms.js";
export { hostsOfParts, INCLUDE, PART } from "./words/includes.js";
export {
  type Form,
  isPair,
  type Outline,
  type Shorthand,
  type Spelling,
  type Spellings,
  spellingsOf,
} from "./words/spelling.js";
export type { PictureFile, Range } from "./words/texts.js";
export type { BuiltInNode, NodeOf, TreeNode } from "./words/tree.js";
export {
  childPartsOf,
  createVocabulary,
  type NodeValues,
  type Spot,
  type Vocabulary,
  WORDS,
} from "./words/vocabulary.js";
export {
  type CommandTraits,
  isHeld,
  type Nameable,
  PLACES,
  type Place,
  readPart,
  type TextForm,
  type Word,
  type WordPart,
  type WordParts,
} from "./words/word.js";
