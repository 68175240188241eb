import type { GameDefinition, ObjectDefinition } from "@tagcade/model";
import type { Events } from "../events/events.js";
import { HEADER } from "../state/header.js";
import type { State } from "../state/state.js";
import {
  ACTIVE,
  BODY,
  CARRY_X,
  CARRY_Y,
  CARRYING,
  COUNTS_AS_MOVING,
  DRIVE,
  ENABLED,
  FARTHEST,
  FLAGS,
  HEIGHT,
  IN_PLAY,
  LEG,
  TAKING_PART,
  UX,
  UY,
  VX,
  VY,
  WIDTH,
  X,
  Y,
} from "./fields.js";
import { IndexQueue } from "./index-queue.js";
import { bodySections } from "./sections.js";
import { ViewIndex } from "./view-index.js";
import { Wakefulness } from "./wakefulness.js";

/** The part of a frame that is running, where that changes what a command does. */
export type Phase = "other" | "edges" | "move";

/** Each object's place, size, motion and flags. Every change goes through here, so that legs and caches stay true. */
export class Bodies {
  readonly count: number;
  /** The width and the height of the area, which a change of map may change. */
  readonly area: [number, number];
  /** `BODY` numbers for each object, and `DRIVE` numbers. Only the move writes to them itself. */
  readonly records: Float64Array;
  readonly drives: Float64Array;
  phase: Phase = "other";
  /** How far the move has come, from 0 to 1. It is 0 outside the move. */
  now = 0;

  // Caches. They never change a result.
  readonly wakefulness: Wakefulness;
  /** True for every object that is not awake. */
  readonly view: ViewIndex;
  /** Those whose edge rules are yet to be tried in this frame. */
  readonly edgeQueue: IndexQueue;

  /** Told whenever an object is about to start a new leg. */
  legWatcher: { markChanged(object: number): void } | undefined;
  /** Told of the same, for any other cache. */
  onChange: ((object: number) => void) | undefined;
  /** Told whenever an object's motion has changed. */
  turnWatcher: { turn(object: number): void } | undefined;
  /** Each command calls this for what it has placed or brought into play. */
  notePlaced: ((object: number) => void) | undefined;

  readonly #objects: readonly ObjectDefinition[];
  readonly #events: Events;

  /** The state must have room for `BODY + DRIVE` numbers an object. */
  constructor({ objects, window }: GameDefinition, state: State, events: Events) {
    const { width, height } = window.area ?? window;
    this.count = objects.length;
    this.area = [width, height];
    this.records = state.numbers.subarray(HEADER, HEADER + this.count * BODY);
    this.drives = state.numbers.subarray(HEADER + this.count * BODY);
    this.wakefulness = new Wakefulness(this.count);
    this.view = new ViewIndex(this.records);
    this.edgeQueue = new IndexQueue(this.count);
    this.#objects = objects;
    this.#events = events;
    state.sections.push(...bodySections(objects));
  }

  flagsOf(object: number): number {
    return this.records[object * BODY + FLAGS] | 0;
  }

  isInPlay(object: number): boolean {
    return (this.flagsOf(object) & IN_PLAY) !== 0;
  }

  isActive(object: number): boolean {
    return (this.flagsOf(object) & ACTIVE) === ACTIVE;
  }

  takesPart(object: number): boolean {
    return (this.flagsOf(object) & TAKING_PART) === TAKING_PART;
  }

  isMoving(object: number): boolean {
    const { records } = this;
    const at = object * BODY;
    return records[at + UX] !== 0 || records[at + UY] !== 0 || (records[at + FLAGS] & COUNTS_AS_MOVING) !== 0;
  }

  /** Where its box starts on an axis, at this moment. */
  positionOf(object: number, axis: number): number {
    const { records, now } = this;
    const at = object * BODY;
    const start = records[at + X + axis];
    return now > 0 && this.isActive(object) ? start + records[at + UX + axis] * (now - records[at + LEG]) : start;
  }

  sizeOf(object: number, axis: number): number {
    return this.records[object * BODY + WIDTH + axis];
  }

  middleOf(object: number, axis: number): number {
    return this.positionOf(object, axis) + this.sizeOf(object, axis) / 2;
  }

  velocityOf(object: number, axis: number): number {
    return this.drives[object * DRIVE + VX + axis];
  }

  /** Velocity plus carry. */
  motionOf(object: number, axis: number): number {
    return this.records[object * BODY + UX + axis];
  }

  speedOf(object: number): number {
    const x = this.velocityOf(object, 0);
    const y = this.velocityOf(object, 1);
    return Math.sqrt(x * x + y * y);
  }

  /** Ends its leg here and now, before something about it changes. */
  startLeg(object: number): void {
    if (this.now > 0) {
      const at = object * BODY;
      this.records[at + X] = this.positionOf(object, 0);
      this.records[at + Y] = this.positionOf(object, 1);
      this.records[at + LEG] = this.now;
    } else if (this.phase === "edges") this.edgeQueue.add(object);
    this.wakefulness.wake(object);
    this.legWatcher?.markChanged(object);
    this.onChange?.(object);
  }

  changeFlags(object: number, set: number, clear: number): void {
    const before = this.flagsOf(object);
    const after = (before & ~clear) | set;
    if (after === before) return;
    this.startLeg(object);
    this.records[object * BODY + FLAGS] = after;
  }

  /** Moves it along one axis at once, unswept. */
  placeOn(object: number, axis: number, position: number): void {
    this.startLeg(object);
    this.records[object * BODY + X + axis] = this.bounded(object, position);
  }

  place(object: number, x: number, y: number): void {
    this.placeOn(object, 0, x);
    this.placeOn(object, 1, y);
  }

  shift(object: number, axis: number, distance: number): void {
    this.placeOn(object, axis, this.positionOf(object, axis) + distance);
  }

  resize(object: number, width: number, height: number): void {
    const at = object * BODY;
    if (this.records[at + WIDTH] === width && this.records[at + HEIGHT] === height) return;
    this.startLeg(object);
    this.records[at + WIDTH] = width;
    this.records[at + HEIGHT] = height;
  }

  setVelocityOn(object: number, axis: number, velocity: number): void {
    this.drives[object * DRIVE + VX + axis] = this.bounded(object, velocity);
    this.#updateMotion(object);
  }

  setVelocity(object: number, x: number, y: number): void {
    this.drives[object * DRIVE + VX] = this.bounded(object, x);
    this.drives[object * DRIVE + VY] = this.bounded(object, y);
    this.#updateMotion(object);
  }

  setCarryOn(object: number, axis: number, carry: number): void {
    const { records, drives } = this;
    const at = object * BODY + FLAGS;
    drives[object * DRIVE + CARRY_X + axis] = carry;
    const isCarried = drives[object * DRIVE + CARRY_X] !== 0 || drives[object * DRIVE + CARRY_Y] !== 0;
    // This flag bears on no touch, so it starts no leg.
    records[at] = isCarried ? records[at] | CARRYING : records[at] & ~CARRYING;
    this.wakefulness.wake(object);
    this.#updateMotion(object);
  }

  clearCarry(object: number): void {
    if (!(this.flagsOf(object) & CARRYING)) return;
    this.setCarryOn(object, 0, 0);
    this.setCarryOn(object, 1, 0);
  }

  /** The value as the state may hold it: never -0, and within bounds. An object that passes them leaves play. */
  bounded(object: number, value: number): number {
    return Math.abs(value) <= FARTHEST ? value + 0 : this.#stopRunaway(object, value);
  }

  #stopRunaway(object: number, value: number): number {
    const { name, source } = this.#objects[object];
    const message = `in frame ${this.#events.frame} the position or speed of "${name}" passed 1e9, so it was taken out of play`;
    this.#events.warn("runaway", message, source);
    this.changeFlags(object, 0, IN_PLAY | ENABLED);
    return value < 0 ? -FARTHEST : FARTHEST;
  }

  #updateMotion(object: number): void {
    const { records, drives } = this;
    const at = object * BODY;
    const x = drives[object * DRIVE + VX] + drives[object * DRIVE + CARRY_X];
    const y = drives[object * DRIVE + VY] + drives[object * DRIVE + CARRY_Y];
    if (x === records[at + UX] && y === records[at + UY]) return;
    this.startLeg(object);
    records[at + UX] = x;
    records[at + UY] = y;
    this.turnWatcher?.turn(object);
  }
}
