import type { Builder, Form, Plugin } from "@tagcade/model";
import { coded, Fault } from "../diagnostics/fault.js";
import { quote, tagged } from "../diagnostics/wording.js";

/** A builder with its types looked up. */
export interface Kind {
  readonly builder: Builder;
  /** The plug-in that brought it. */
  readonly plugin: Plugin | undefined;
  /** By type, what may stand in it under any tag. Undefined if it takes no properties. */
  readonly properties: Map<string, Kind> | undefined;
  /** By tag: those of its socket, then those that put themselves `under` it. */
  readonly slots: Map<string, Slot>;
  /** The tags of which one must be there, for each place in its socket that needs a child. */
  readonly required: { readonly rank: number; readonly tags: string[] }[];
  /** Undefined if it takes any attribute. */
  readonly attributes: Map<string, Slot> | undefined;
  readonly needsAttributes: boolean;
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
  /** Whether the element's `type` attribute picked it, and so is no field of the element. */
  readonly typed?: boolean;
}

/** A type as a form has it. Throws a `Fault` if the builders disagree. */
export type KindOf = (type: string, form: Form) => Kind;

const OPTIONAL = /[?*]$/;

/** Every kind by its type, with all that can stand in it. Throws a `Fault` if the builders disagree. */
export function linkGrammar(builtIn: readonly Builder[], plugins: readonly Plugin[]): ReadonlyMap<string, Kind> {
  const kindOf = (builder: Builder, plugin?: Plugin): Kind => ({
    builder,
    plugin,
    properties: builder.properties && new Map(),
    slots: new Map(),
    required: [],
    attributes: builder.attributes && new Map(),
    needsAttributes: Object.values(builder.attributes ?? {}).some((type) => !OPTIONAL.test(type)),
    leaf: builder.text ?? !builder.socket,
  });
  const added = plugins.flatMap((plugin) => (plugin.builders ?? []).map((builder) => kindOf(builder, plugin)));
  const kinds = [...builtIn.map((builder) => kindOf(builder)), ...added];
  const byType = new Map<string, Kind>();
  for (const kind of kinds) {
    const { type, under } = kind.builder;
    const first = byType.get(type);
    if (!first) byType.set(type, kind);
    else if (!under) throw badPlugin(kind, `claims a type that ${ownerOf(first)} has`);
  }
  for (const kind of kinds) {
    linkSocket(kind, (type) => {
      const found = byType.get(type);
      if (!found) throw badPlugin(kind, `asks for the type ${quote(type)}, which no builder has`);
      return found;
    });
  }
  for (const guest of kinds) for (const place of guest.builder.under ?? []) admit(guest, place, kinds);
  const loose = added.filter(({ builder }) => builder.under?.some((place) => byType.get(place)?.properties) ?? true);
  for (const { properties } of kinds) for (const kind of loose) properties?.set(kind.builder.type, kind);
  return byType;
}

function linkSocket({ builder, slots, required, attributes, properties }: Kind, lookUp: (type: string) => Kind): void {
  const slot = (written: string, rank: number): Slot => ({
    kind: lookUp(written.replace(/[?*+]$/, "")),
    rank,
    optional: OPTIONAL.test(written),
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
  for (const type of builder.properties ?? []) properties?.set(type, lookUp(type));
}

function admit(guest: Kind, place: string, kinds: readonly Kind[]): void {
  const { type } = guest.builder;
  const hosts = kinds.filter(({ builder }) => builder.type === place || builder.offers === place);
  if (hosts.length === 0) throw badPlugin(guest, `stands under ${quote(place)}, which is no builder's type`);
  for (const { builder, slots } of hosts) {
    const first = slots.get(type)?.kind;
    if (first) throw badPlugin(guest, `claims ${tagged(type)} under ${quote(place)}, and so does ${ownerOf(first)}`);
    const rank = builder.offers === place ? Object.keys(builder.socket ?? {}).length : -1;
    slots.set(type, { kind: guest, rank, optional: true, repeats: true, guest: true });
  }
}

function ownerOf({ plugin }: Kind): string {
  return plugin === undefined ? "Tagcade" : `the plug-in ${quote(plugin.name)}`;
}

export function describeBuilder(kind: Kind): string {
  return `the builder ${quote(kind.builder.type)} of ${ownerOf(kind)}`;
}

function badPlugin(kind: Kind, fault: string): Fault {
  return new Fault(`${describeBuilder(kind)} ${fault}`, coded("bad-plugin"));
}
