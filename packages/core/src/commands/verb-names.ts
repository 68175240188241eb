import type { Plugin, Verb } from "@tagcade/model";
import { type Handlers, handlersOf } from "../errors/plugin-handlers.js";
import type { VerbName } from "./verb.js";

const BUILT_IN: Readonly<Record<VerbName, true>> = {
  bounce: true,
  deflect: true,
  stick: true,
  wrap: true,
  carry: true,
  die: true,
  stop: true,
  reverse: true,
  reset: true,
  inc: true,
  dec: true,
  set: true,
  move: true,
  hop: true,
  jump: true,
  accelerate: true,
  thrust: true,
  turn: true,
  fire: true,
  release: true,
  reveal: true,
  become: true,
  trigger: true,
  push: true,
  pop: true,
  play: true,
  tell: true,
  if: true,
  steer: true,
};

export const isBuiltInVerb = (type: string): boolean => Object.hasOwn(BUILT_IN, type);

/** The verbs of some plug-ins, by type. */
export const verbsOf = (plugins: readonly Plugin[]): Handlers<Verb> =>
  handlersOf(plugins, ({ verbs }) => verbs, isBuiltInVerb);
