import type { Builder } from "@tagcade/model";
import { coded, Fault } from "../diagnostics/fault.js";
import { quote, tagged } from "../diagnostics/wording.js";

/** A builder with its types looked up. */
export interface Kind {
  readonly builder: Builder;
  /** By tag: those of its socket, then those that put themselves `under` it. */
  readonly slots: Map<string, Slot>;
  /** The tags of which one must be there, for each place in its socket that needs a child. */
  readonly required: { readonly rank: number; readonly tags: string[] }[];
  /** Undefined if it takes any attribute. */
  readonly attributes: Map<string, Slot> | undefined;
  /** Whether it reads text, and hands its value to its parent. */
  readonly leaf: boolean;
}

/** What may stand under one tag or attribute name. */
export interface Slot {
  readonly kind: Kind;
  /** Its place in the order. The tags of a choice share one. It is -1 for a tag that may stand anywhere. */
  readonly rank: number;
  readonly optional: boolean;
  readonly repeats: boolean;
  /** Whether it came by `under`, and so is no field of its parent. */
  readonly guest: boolean;
}

/** The kind of the element named `root`, with all that can stand in it. Throws a `Fault` if the builders disagree. */
export function linkGrammar(builders: readonly Builder[], root: string): Kind {
  const kinds = builders.map(
    (builder): Kind => ({
      builder,
      slots: new Map(),
      required: [],
      attributes: builder.attributes && new Map(),
      leaf: builder.text ?? !builder.socket,
    }),
  );
  const byType = new Map<string, Kind>();
  for (const kind of kinds) {
    const { type, under } = kind.builder;
    if (typeof type !== "string") throw badPlugin("a builder has no type");
    if (!byType.has(type)) byType.set(type, kind);
    else if (!under) throw badPlugin(`two builders claim the type ${quote(type)}`);
  }
  const lookUp = (type: string, user: string): Kind => {
    const kind = byType.get(type);
    if (!kind) throw badPlugin(`the builder ${quote(user)} asks for the type ${quote(type)}, which no builder has`);
    return kind;
  };
  for (const kind of kinds) linkSocket(kind, lookUp);
  for (const guest of kinds) for (const place of guest.builder.under ?? []) admit(guest, place, kinds);
  return lookUp(root, root);
}

function linkSocket(
  { builder, slots, required, attributes }: Kind,
  lookUp: (type: string, user: string) => Kind,
): void {
  const slot = (written: string, rank: number): Slot => ({
    kind: lookUp(String(written).replace(/[?*+]$/, ""), builder.type),
    rank,
    optional: /[?*]$/.test(written),
    repeats: /[*+]$/.test(written),
    guest: false,
  });
  const tags = Object.keys(builder.socket ?? {});
  for (const [tag, type] of Object.entries(builder.socket ?? {})) {
    const choice = builder.choices?.find((each) => each.includes(tag)) ?? [tag];
    const made = slot(type, tags.indexOf(choice[0] ?? tag));
    slots.set(tag, made);
    if (!made.optional && tag === choice[0]) required.push({ rank: made.rank, tags: [...choice] });
  }
  for (const [name, type] of Object.entries(builder.attributes ?? {})) attributes?.set(name, slot(type, -1));
}

function admit(guest: Kind, place: string, kinds: readonly Kind[]): void {
  const { type } = guest.builder;
  for (const { builder, slots } of kinds) {
    if (builder.type !== place && builder.offers !== place) continue;
    if (slots.has(type)) throw badPlugin(`two builders claim ${tagged(type)} under ${quote(place)}`);
    const rank = builder.offers === place ? Object.keys(builder.socket ?? {}).length : -1;
    slots.set(type, { kind: guest, rank, optional: true, repeats: true, guest: true });
  }
}

function badPlugin(message: string): Fault {
  return new Fault(message, coded("bad-plugin"));
}
