import { type Form, type Outline, type Spellings, spellingsOf } from "@tagcade/model";
import type { Nesting } from "../xml/misreadings.js";
import type { Kind, Slot } from "./grammar.js";

const known: Readonly<Record<Form, WeakMap<Kind, Spellings<Kind>>>> = {
  game: new WeakMap(),
  tagcade: new WeakMap(),
  world: new WeakMap(),
};

/** The attributes and children that may be written in an element of this kind. */
export function spellingsIn(kind: Kind, form: Form): Spellings<Kind> {
  let spellings = known[form].get(kind);
  if (!spellings) {
    spellings = spellingsOf(kind, form, outlineOf);
    known[form].set(kind, spellings);
  }
  return spellings;
}

export function outlineOf({ builder, leaf, needsAttributes, attributes, slots }: Kind): Outline<Kind> {
  const kindsOf = (some: Iterable<[string, Slot]>, areGuests: boolean): Map<string, Kind> =>
    new Map([...some].flatMap(([name, { kind, guest }]) => (guest === areGuests ? [[name, kind]] : [])));
  return {
    short: builder.short,
    isText: builder.includes ?? (leaf && !needsAttributes),
    attributes: kindsOf(attributes ?? [], false),
    children: kindsOf(slots, false),
    guests: kindsOf(slots, true),
  };
}

/** Which tags may stand in a kind, and so on down. Only a syntax error asks, so nothing is worked out before. */
export function nestingOf(kindOf: () => Kind, form: Form): Nesting {
  return {
    get slots() {
      const { children } = spellingsIn(kindOf(), form);
      return new Map([...children].map(([tag, { node }]) => [tag, { kind: nestingOf(() => node, form) }]));
    },
  };
}
