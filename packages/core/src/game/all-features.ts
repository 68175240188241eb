import type { GameDefinition } from "@tagcade/model";
import type { VerbName } from "../commands/verb.js";
import { gameUses } from "../definition/uses.js";
import { wordsOf } from "../definition/words.js";
import { acting } from "../features/acting/acting.js";
import { ages } from "../features/ages/ages.js";
import { animation } from "../features/animation/animation.js";
import { blocks } from "../features/blocks/blocks.js";
import { camera } from "../features/camera/camera.js";
import { centring } from "../features/centring/centring.js";
import { changes } from "../features/changes/changes.js";
import { choices } from "../features/choices/choices.js";
import { clock } from "../features/clock/clock.js";
import { effects } from "../features/effects/effects.js";
import { flipbooks } from "../features/flipbooks/flipbooks.js";
import { guards } from "../features/guards/guards.js";
import { hitboxes } from "../features/hitboxes/hitboxes.js";
import { holds } from "../features/holds/holds.js";
import { inputs } from "../features/inputs/inputs.js";
import { kept } from "../features/kept/kept.js";
import { leaps } from "../features/leaps/leaps.js";
import { levels } from "../features/levels/levels.js";
import { lists } from "../features/lists/lists.js";
import { loops } from "../features/loops/loops.js";
import { maps } from "../features/maps/maps.js";
import { music } from "../features/music/music.js";
import { nearness } from "../features/nearness/nearness.js";
import { numbers } from "../features/numbers/numbers.js";
import { operators } from "../features/operators/operators.js";
import { pixels } from "../features/pixels/pixels.js";
import { placing } from "../features/placing/placing.js";
import { pluginVerbs } from "../features/plugin-verbs/plugin-verbs.js";
import { pools } from "../features/pools/pools.js";
import { puppets } from "../features/puppets/puppets.js";
import { queries } from "../features/queries/queries.js";
import { riding } from "../features/riding/riding.js";
import { routines } from "../features/routines/routines.js";
import { sequences } from "../features/sequences/sequences.js";
import { sheets } from "../features/sheets/sheets.js";
import { slots } from "../features/slots/slots.js";
import { solids } from "../features/solids/solids.js";
import { sounds } from "../features/sounds/sounds.js";
import { steering } from "../features/steering/steering.js";
import { stills } from "../features/stills/stills.js";
import { templates } from "../features/templates/templates.js";
import { timers } from "../features/timers/timers.js";
import { tracking } from "../features/tracking/tracking.js";
import { traits } from "../features/traits/traits.js";
import { tweens } from "../features/tweens/tweens.js";
import { whens } from "../features/whens/whens.js";
import type { AnyFeature, coreVerbs } from "./assemble.js";

const LISTED = [
  acting,
  ages,
  animation,
  blocks,
  camera,
  centring,
  changes,
  choices,
  clock,
  effects,
  flipbooks,
  guards,
  hitboxes,
  holds,
  inputs,
  kept,
  leaps,
  levels,
  lists,
  loops,
  maps,
  nearness,
  music,
  numbers,
  operators,
  pixels,
  placing,
  pluginVerbs,
  pools,
  puppets,
  queries,
  riding,
  sequences,
  routines,
  sheets,
  slots,
  solids,
  sounds,
  steering,
  stills,
  templates,
  timers,
  tracking,
  tweens,
  whens,
  traits,
] as const;

/** The commands that have no handler. While there is one, `ALL` does not compile. */
type Unhandled = Exclude<
  VerbName,
  keyof ReturnType<typeof coreVerbs> | NonNullable<(typeof LISTED)[number]["verbs"]>[number]
>;

const ALL: [Unhandled] extends [never] ? readonly AnyFeature[] : { unhandled: Unhandled } = LISTED;

/** The features that a game uses, given the verbs that plug-ins have taken. Their order changes no result. */
export function featuresUsedBy(
  definition: GameDefinition,
  taken: ReadonlyMap<string, unknown> = new Map(),
): AnyFeature[] {
  const words = wordsOf(definition);
  const verbsOf = (feature: AnyFeature): string[] =>
    feature === pluginVerbs ? [...taken.keys()] : (feature.verbs ?? []).filter((verb) => !taken.has(verb));
  return ALL.filter((feature) => gameUses(definition, ...verbsOf(feature)) || feature.isUsedBy?.(definition, words));
}
