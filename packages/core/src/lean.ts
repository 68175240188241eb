// The core in pieces, for a bundle that holds one game and should hold no code that the game does not use.

import { acting as actingFeature } from "./features/acting/acting.js";
import { ages as agesFeature } from "./features/ages/ages.js";
import { animation as animationFeature } from "./features/animation/animation.js";
import { blocks as blocksFeature } from "./features/blocks/blocks.js";
import { camera as cameraFeature } from "./features/camera/camera.js";
import { centring as centringFeature } from "./features/centring/centring.js";
import { changes as changesFeature } from "./features/changes/changes.js";
import { choices as choicesFeature } from "./features/choices/choices.js";
import { clock as clockFeature } from "./features/clock/clock.js";
import { effects as effectsFeature } from "./features/effects/effects.js";
import { flipbooks as flipbooksFeature } from "./features/flipbooks/flipbooks.js";
import { guards as guardsFeature } from "./features/guards/guards.js";
import { hitboxes as hitboxesFeature } from "./features/hitboxes/hitboxes.js";
import { holds as holdsFeature } from "./features/holds/holds.js";
import { inputs as inputsFeature } from "./features/inputs/inputs.js";
import { kept as keptFeature } from "./features/kept/kept.js";
import { leaps as leapsFeature } from "./features/leaps/leaps.js";
import { levels as levelsFeature } from "./features/levels/levels.js";
import { lists as listsFeature } from "./features/lists/lists.js";
import { loops as loopsFeature } from "./features/loops/loops.js";
import { maps as mapsFeature } from "./features/maps/maps.js";
import { music as musicFeature } from "./features/music/music.js";
import { nearness as nearnessFeature } from "./features/nearness/nearness.js";
import { numbers as numbersFeature } from "./features/numbers/numbers.js";
import { operators as operatorsFeature } from "./features/operators/operators.js";
import { pixels as pixelsFeature } from "./features/pixels/pixels.js";
import { placing as placingFeature } from "./features/placing/placing.js";
import { pluginVerbs as pluginVerbsFeature } from "./features/plugin-verbs/plugin-verbs.js";
import { pools as poolsFeature } from "./features/pools/pools.js";
import { puppets as puppetsFeature } from "./features/puppets/puppets.js";
import { queries as queriesFeature } from "./features/queries/queries.js";
import { riding as ridingFeature } from "./features/riding/riding.js";
import { routines as routinesFeature } from "./features/routines/routines.js";
import { sequences as sequencesFeature } from "./features/sequences/sequences.js";
import { sheets as sheetsFeature } from "./features/sheets/sheets.js";
import { slots as slotsFeature } from "./features/slots/slots.js";
import { solids as solidsFeature } from "./features/solids/solids.js";
import { sounds as soundsFeature } from "./features/sounds/sounds.js";
import { steering as steeringFeature } from "./features/steering/steering.js";
import { stills as stillsFeature } from "./features/stills/stills.js";
import { templates as templatesFeature } from "./features/templates/templates.js";
import { timers as timersFeature } from "./features/timers/timers.js";
import { tracking as trackingFeature } from "./features/tracking/tracking.js";
import { traits as traitsFeature } from "./features/traits/traits.js";
import { tweens as tweensFeature } from "./features/tweens/tweens.js";
import { whens as whensFeature } from "./features/whens/whens.js";
import type { GameFeature } from "./game/lean-game.js";

export type {
  Audio,
  ClipEnd,
  Clock,
  Command,
  DepthScene,
  Diagnostic,
  GameDefinition,
  Input,
  InputEvent,
  Loop,
  Message,
  Plugin,
  Quaternion,
  Renderer,
  Scene,
  Side,
  Sound,
  Source,
  Vector,
  Vector3,
  WorldDefinition,
} from "@tagcade/model";
export type { ClipReport } from "./clips/clip-report.js";
export { FormatError, PlayError } from "./errors/errors.js";
export type { SequenceReport, TweenReport } from "./frame/reports.js";
export type { Soundtrack } from "./frame/soundtrack.js";
export type { Game, GameOptions } from "./game/game.js";
export { createLeanGame, createLiveGame, featuresOf, type GameFeature } from "./game/lean-game.js";
export { play } from "./loop/play.js";
export { record } from "./playback/record.js";
export { createLeanWorld } from "./world/lean-world.js";
export type { World, WorldOptions } from "./world/world.js";

/** The property `age`. */
export const ages: GameFeature = agesFeature;
/** `<animation>`. */
export const animation: GameFeature = animationFeature;
/** `<lockstep>`. */
export const blocks: GameFeature = blocksFeature;
/** `<camera>`. */
export const camera: GameFeature = cameraFeature;
/** Texts that keep their middle. */
export const centring: GameFeature = centringFeature;
/** `<go>`, `<restart>`, and changes of state that rules ask for. */
export const changes: GameFeature = changesFeature;
/** `time`. */
export const clock: GameFeature = clockFeature;
/** Actions, and the commands that keys hold. */
export const holds: GameFeature = holdsFeature;
/** An `<input>` in an object. */
export const inputs: GameFeature = inputsFeature;
/** `<kept>`. */
export const kept: GameFeature = keptFeature;
/** `<hop>` and `<jump>`. */
export const leaps: GameFeature = leapsFeature;
/** Groups with several maps, and `<load>`. */
export const levels: GameFeature = levelsFeature;
/** Comparisons, and the functions of the short form. */
export const operators: GameFeature = operatorsFeature;
/** `<sequence>` and `<wait>`. */
export const sequences: GameFeature = sequencesFeature;
/** Locals, and objects that are known only as the game plays. */
export const slots: GameFeature = slotsFeature;
/** Commands that an `object` does in place of `self`. */
export const acting: GameFeature = actingFeature;
/** `<let>`, `<each>`, `<repeat>` and `<spawn>`. */
export const loops: GameFeature = loopsFeature;
/** `<call>`, and a `<trigger>` in an object. */
export const routines: GameFeature = routinesFeature;
/** `<list>`. */
export const lists: GameFeature = listsFeature;
/** `count`, `sum`, `least`, `most`, `distance`, `bearing` and `down`. */
export const queries: GameFeature = queriesFeature;
/** `at` and `overlaps`. */
export const nearness: GameFeature = nearnessFeature;
/** The properties `speed`, `course`, `look` and `index`. */
export const traits: GameFeature = traitsFeature;
/** An `if` on a rule. */
export const guards: GameFeature = guardsFeature;
/** Sprites that show a live value. */
export const numbers: GameFeature = numbersFeature;
/** Touches by pixels. */
export const pixels: GameFeature = pixelsFeature;
/** Touches by what a command placed. */
export const placing: GameFeature = placingFeature;
/** Plug-ins' commands. */
export const pluginVerbs: GameFeature = pluginVerbsFeature;
/** `<fire>`, `<release>` and `<reveal>`. */
export const pools: GameFeature = poolsFeature;
/** Puppets, and `<tell>`. */
export const puppets: GameFeature = puppetsFeature;
/** `<carry>`. */
export const riding: GameFeature = ridingFeature;
/** `<stick>`. */
export const solids: GameFeature = solidsFeature;
/** `<play>`. */
export const sounds: GameFeature = soundsFeature;
/** `<steer>`. */
export const steering: GameFeature = steeringFeature;
/** What a state draws still. */
export const stills: GameFeature = stillsFeature;
/** Texts with holes, or several lines. */
export const templates: GameFeature = templatesFeature;
/** `<timer>`. */
export const timers: GameFeature = timersFeature;
/** `<tween>`. */
export const tweens: GameFeature = tweensFeature;
/** `<when>`. */
export const whens: GameFeature = whensFeature;
/** A `<camera>` with slack, lag, a position or an offset, and `camera.x`. */
export const tracking: GameFeature = trackingFeature;
/** A state's `music`. */
export const music: GameFeature = musicFeature;
/** A shape's `if`. */
export const choices: GameFeature = choicesFeature;
/** `<draw>`, and whatever else is drawn apart from its box. */
export const effects: GameFeature = effectsFeature;
/** Animated looks. */
export const flipbooks: GameFeature = flipbooksFeature;
/** `<hitbox>`. */
export const hitboxes: GameFeature = hitboxesFeature;
/** Maps that an editor saved. */
export const maps: GameFeature = mapsFeature;
/** The frames of a `<sheet>`. */
export const sheets: GameFeature = sheetsFeature;
