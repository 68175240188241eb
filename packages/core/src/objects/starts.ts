import {
  type Expression,
  type GameDefinition,
  mapSprite,
  type Reference,
  referencesOf,
  type Size,
  type Source,
  type Span,
  type Sprite,
} from "@tagcade/model";
import type { Bodies } from "../bodies/bodies.js";
import { compileExpression, type LogicCompiler, type Value } from "../definition/compile-expression.js";
import type { Names } from "../definition/names.js";
import { hasKnownSizes } from "../definition/uses.js";
import type { Events } from "../events/events.js";
import type { State } from "../state/state.js";
import { createLook, firstLookOf, type Look, type Looks, showsNumber, turnsInSquare } from "./looks.js";
import { START_HEIGHT, START_VARIABLES, START_WIDTH, START_X } from "./start-fields.js";
import { orderStarts, type Start, type StartOrder } from "./start-order.js";
import {
  isCentredOn,
  isKnownAtStart,
  placeStarts,
  type StartPlaces,
  startExpression,
  startsNamed,
} from "./start-values.js";

/** What starting values are worked out from. */
interface StartSources {
  readonly definition: GameDefinition;
  readonly names: Names;
  readonly state: State;
  readonly events: Events;
  readonly bodies: Bodies;
  readonly looks: Looks;
}

type Blamed = { readonly name: string; readonly source: Source };

/** Starting values. Those that were not known at load are worked out into the state, where later resets read them. */
export class Starts {
  readonly places: StartPlaces;
  readonly #sources: StartSources;
  readonly order: StartOrder;
  /** By slot, the values that take the place of what the definition gives. */
  given: ReadonlyMap<number, number> | undefined;
  compileLogic: LogicCompiler | undefined;
  /** Where an object stands on an axis, if a map other than the first says so. */
  placeInMap: ((object: number, axis: number) => Expression | undefined) | undefined;
  /** Compiles a reference if it is to a present map, in a game whose starting values may read one. */
  declare compileMap: ((reference: Reference) => Value | undefined) | undefined;
  /** Works out the size of an object's hitbox. */
  settleHitbox: ((object: number) => void) | undefined;
  /** Whose value is being worked out, and for a placement its axis, or else -1. */
  #self = -1;
  #placing = -1;
  readonly #compiled = new Map<Expression, (self: number) => number>();

  constructor(sources: StartSources) {
    this.#sources = sources;
    this.places = placeStarts(sources.definition, sources.state);
    this.order = orderStarts(sources.definition, sources.names, this.places);
  }

  /** One of an object's starting values, as last worked out. */
  valueOf(object: number, start: number): number {
    const { definition, state } = this.#sources;
    const at = this.places.objects[object];
    if (at >= 0) return state.slots[at + start];
    if (start === START_WIDTH) return this.#firstBoxOf(object).width;
    if (start === START_HEIGHT) return this.#firstBoxOf(object).height;
    return Number(startExpression(definition.objects[object], start));
  }

  /** Works out an expression of `self` over starting values. */
  evaluate(expression: Expression, self: number, owner: Blamed = this.#sources.definition.objects[self]): number {
    return this.#evaluate(expression, self, -1, owner);
  }

  /** Where an object starts on an axis, given the present sizes of texts, its own among them. */
  placeOf(object: number, axis: number): number {
    const { definition, bodies } = this.#sources;
    const own = definition.objects[object];
    const half = this.placeInMap?.(object, axis) ?? (axis === 0 ? own.placement?.x : own.placement?.y);
    const corner = half === undefined ? this.valueOf(object, START_X + axis) : this.#evaluate(half, object, axis, own);
    if (!isCentredOn(own, axis)) return corner;
    return corner + (this.valueOf(object, START_WIDTH + axis) - bodies.sizeOf(object, axis)) / 2;
  }

  /** Writes what no seed changes. */
  writeKnown(): void {
    const { definition, state, looks } = this.#sources;
    const shared = [new Map<unknown, Look[]>(), new Map<unknown, Look[]>()];
    definition.objects.forEach((own, object) => {
      const at = this.places.objects[object];
      for (let start = 0; at >= 0 && start < START_VARIABLES + own.variables.length; start++) {
        const expression = startExpression(own, start);
        if (typeof expression === "number") state.slots[at + start] = expression + 0;
      }
      if (at >= 0 && !hasKnownSizes(own)) return;
      if (own.hitbox) this.settleHitbox?.(object);
      const known = shared[turnsInSquare(own) ? 1 : 0];
      const list = known.get(own.sprites) ?? own.sprites.map((sprite) => this.#settle(object, sprite));
      known.set(own.sprites, list);
      looks.lists[object] = list;
      if (at >= 0) this.#writeSize(at + START_WIDTH, this.#firstBoxOf(object));
    });
  }

  /** Works out some of the rest, in their order. */
  write(unknown: readonly Start[]): void {
    const { definition, state, looks } = this.#sources;
    const firstLooks = new Map<number, Look | undefined>();
    for (const { slot, object, start, expression } of unknown) {
      const own = definition.objects[object];
      if (start !== START_WIDTH) {
        // It is worked out even if it is given, so that later draws are the same.
        const value = this.#evaluate(expression, object, -1, own ?? this.#ownerOfShared(slot));
        state.slots[slot] = this.given?.get(slot) ?? value;
        continue;
      }
      if (own.hitbox) this.settleHitbox?.(object);
      const look = own.hitbox ? undefined : this.#settle(object, own.sprites[firstLookOf(own)]);
      firstLooks.set(object, look);
      this.#writeSize(slot, look ?? this.#firstBoxOf(object));
    }
    for (const [object, first] of firstLooks) {
      const own = definition.objects[object];
      looks.lists[object] = own.sprites.map((sprite, at) =>
        first && at === firstLookOf(own) ? first : this.#settle(object, sprite),
      );
    }
  }

  /** Works out again the random starting values of some objects or, with `only`, those of some `START_` fields. */
  renew(span: Span, only?: readonly number[]): void {
    const { slots } = this.#sources.state;
    for (const { slot, expression, object, start } of this.order.renewedIn(span)) {
      if (!only || only.includes(start)) slots[slot] = this.evaluate(expression, object);
    }
  }

  #firstBoxOf(object: number): Size {
    const { definition, looks } = this.#sources;
    return looks.hitboxOf?.(object) ?? looks.lists[object][firstLookOf(definition.objects[object])];
  }

  #writeSize(slot: number, { width, height }: Size): void {
    const { slots } = this.#sources.state;
    slots[slot] = width;
    slots[slot + START_HEIGHT - START_WIDTH] = height;
  }

  #settle(object: number, sprite: Sprite): Look {
    const { objects, pictures } = this.#sources.definition;
    const settled = mapSprite(sprite, (value) => this.evaluate(value, object));
    return createLook(settled, turnsInSquare(objects[object]), pictures);
  }

  #ownerOfShared(slot: number): Blamed {
    const { variables, states } = this.#sources.definition;
    return variables[slot - this.places.globals] ?? { name: "a grid", source: states[0].source };
  }

  /** A result that is not finite counts as 0. */
  #evaluate(expression: Expression, self: number, placing: number, owner: Blamed): number {
    if (typeof expression === "number") return expression + 0;
    const { state, events } = this.#sources;
    let value = this.#compiled.get(expression);
    if (!value) {
      // What only play can tell is 0 here, and is worked out once everything has started.
      const known = referencesOf(expression).every((each) => isKnownAtStart(each) || this.compileMap?.(each))
        ? expression
        : 0;
      value = compileExpression(
        known,
        state.random,
        (reference) => this.compileMap?.(reference) ?? (() => this.#read(reference)),
        this.compileLogic,
      );
      this.#compiled.set(expression, value);
    }
    this.#self = self;
    this.#placing = placing;
    const result = value(self);
    if (Number.isFinite(result)) return result + 0;
    events.warn("not-finite", `a starting value of "${owner.name}" gave no finite number, so it is 0`, owner.source);
    return 0;
  }

  #read(reference: Reference): number {
    const { definition, names, state } = this.#sources;
    if (reference.op === "global") return state.slots[this.places.globals + names.global(reference.name)];
    if (reference.op === "draw") return state.slots[this.places.shared + reference.index];
    if (reference.op !== "object") return 0;
    const object = names.owner(reference.owner, this.#self);
    const own = definition.objects[object];
    const [start, size] = startsNamed(names, object, reference.name);
    if (start === undefined) return 0;
    if (size !== undefined)
      return this.valueOf(object, start) + this.#sizeOf(object, size, isCentredOn(own, size - START_WIDTH)) / 2;
    if (start !== START_WIDTH && start !== START_HEIGHT) return this.valueOf(object, start);
    return this.#sizeOf(object, start, object === this.#self && isCentredOn(own, this.#placing));
  }

  /** A placement reads the present size of a number, unless a middle that is kept already makes up for it. */
  #sizeOf(object: number, start: number, isMadeUpFor: boolean): number {
    const { definition, bodies } = this.#sources;
    const isPresent = this.#placing >= 0 && !isMadeUpFor && showsNumber(definition.objects[object]);
    return isPresent ? bodies.sizeOf(object, start - START_WIDTH) : this.valueOf(object, start);
  }
}
