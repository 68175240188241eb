// Which commands a definition holds.

import {
  type Action,
  type Command,
  commandsInside,
  type Expression,
  type GameDefinition,
  mapSprite,
  type ObjectDefinition,
  type OwnInput,
  type Role,
  type Sprite,
} from "@tagcade/model";

/** Whether one of the commands, at any depth, passes a test. */
export function someCommand(commands: readonly Command[], test: (command: Command) => boolean): boolean {
  return commands.some((command) => test(command) || someCommand(commandsInside(command), test));
}

/** Whether one of the commands, at any depth, is one of the verbs. */
export const hasVerb = (commands: readonly Command[], ...verbs: string[]): boolean =>
  someCommand(commands, ({ type }) => verbs.includes(type));

/** Whether a command is a further assignment of the tag before it. */
export const isJoined = ({ type, value }: Command): boolean =>
  (type === "set" || type === "inc" || type === "dec") && value.isJoined === true;

/** What keys can trigger: a role's actions, and then its inputs. The core knows each by its index here. */
export const actionsIn = ({ actions, inputs }: Role): readonly (Action | OwnInput)[] =>
  inputs ? [...actions, ...inputs] : actions;

type Holder = { readonly commands: readonly Command[] };

const holdersIn = (role: Role): Holder[] =>
  [role.rules, actionsIn(role), role.timers, role.whens ?? [], role.sequences ?? []].flat();

/** Whether any list of a role has one of the verbs. */
export const roleUses = (role: Role, ...verbs: string[]): boolean =>
  holdersIn(role).some(({ commands }) => hasVerb(commands, ...verbs));

/** Whether any command of a game passes a test. */
export function gameHas(
  { roles, states, routines = [] }: GameDefinition,
  test: (command: Command) => boolean,
): boolean {
  const has = (holders: readonly Holder[] = []): boolean => holders.some(({ commands }) => someCommand(commands, test));
  return (
    has(routines) ||
    roles.some((role) => has(holdersIn(role))) ||
    states.some(({ inputs, conditions, timers, whens, sequences }) =>
      [inputs, conditions, timers, whens, sequences].some(has),
    )
  );
}

export const gameUses = (definition: GameDefinition, ...verbs: string[]): boolean =>
  gameHas(definition, ({ type }) => verbs.includes(type));

/** Gives whether a role's objects may be made to do one of the verbs. In a routine, or with an `object`, any may. */
export function usersOf(definition: GameDefinition, ...verbs: string[]): (role: Role) => boolean {
  const mayAny =
    definition.routines?.some(({ commands }) => hasVerb(commands, ...verbs)) ||
    gameHas(definition, ({ type, value }) => verbs.includes(type) && Object(value).object !== undefined);
  return (role) => mayAny || roleUses(role, ...verbs);
}

export const isSettled = (sprite: Sprite): boolean => {
  let settled = true;
  mapSprite(sprite, (value) => {
    settled &&= typeof value !== "object";
  });
  return settled;
};

/** The radius of an object's hitbox, or its width and height, or nothing. */
export const hitboxSizesOf = ({ hitbox }: ObjectDefinition): Expression[] =>
  !hitbox ? [] : "radius" in hitbox ? [hitbox.radius] : [hitbox.width, hitbox.height];

/** Whether the sizes of an object's looks, and of any hitbox, are known at load. */
export const hasKnownSizes = (own: ObjectDefinition): boolean =>
  own.sprites.every(isSettled) && (!own.hitbox || hitboxSizesOf(own).every((size) => typeof size === "number"));

export const hasTestedShape = ({ sprites }: ObjectDefinition): boolean => sprites.some((sprite) => sprite.if);

export const hasAnimatedTiles = ({ maps = [] }: GameDefinition): boolean =>
  maps.some(({ tiles }) => tiles.some(({ frames }) => frames.length > 1));

/** The indexes of the objects that pass a test, in order. */
export function objectsWhere(
  { objects }: GameDefinition,
  test: (object: ObjectDefinition, index: number) => unknown,
): number[] {
  const found: number[] = [];
  for (let index = 0; index < objects.length; index++) if (test(objects[index], index)) found.push(index);
  return found;
}

/** Works something out for each role that an object has, given the first such object. */
export function perRole<T>({ objects, roles }: GameDefinition, make: (role: Role, sample: number) => T): T[] {
  const made: T[] = [];
  objects.forEach(({ role }, sample) => {
    if (!(role in made)) made[role] = make(roles[role], sample);
  });
  return made;
}

/** How many frames a time lasts. NaN stays NaN. */
export const framesIn = ({ window }: GameDefinition, seconds: number): number =>
  Math.min(Number.MAX_SAFE_INTEGER, Math.max(1, Math.round(seconds * window.framerate)));
