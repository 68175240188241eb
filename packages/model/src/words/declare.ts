// Declaring a word so that the types of its data follow.

import type { WrittenExpression } from "../expression/expression.js";
import type { TEXTS } from "./texts.js";
import type { Word, WordPart } from "./word.js";

/** What each of some words holds in the tree, by its type. */
export type ValuesOf<Words> = {
  [Type in keyof Words]: Words[Type] extends { readonly value?: infer Value } ? Value : never;
};

/** What each kind of text is read as. */
export type TextValues = ValuesOf<typeof TEXTS>;

/** The same fields, shown as one plain object. */
export type Flat<T> = { readonly [Key in keyof T]: T[Key] } & {};

/** A part's type, without the mark that tells how many. */
export type Bare<Part> = Part extends { readonly type: infer Type }
  ? Type extends `${infer Name}${"?" | "*" | "+"}`
    ? Name
    : Type
  : never;

/** Fields for some parts: each under its name, optional where it is `Missing`, and left out where `Values` has nothing for it. */
export type FieldsOf<Parts, Values extends Record<keyof Parts, unknown>, Missing> = {
  readonly [Name in keyof Parts as [Values[Name]] extends [never]
    ? never
    : Parts[Name] extends Missing
      ? never
      : Name]: Values[Name];
} & {
  readonly [Name in keyof Parts as [Values[Name]] extends [never]
    ? never
    : Parts[Name] extends Missing
      ? Name
      : never]?: Values[Name];
};

/** What a part is read as, if it is text. */
export type TextOf<Part> = TextValues[Bare<Part> & keyof TextValues];

type InTree<Parts> = FieldsOf<
  Parts,
  {
    [Name in keyof Parts]: Bare<Parts[Name]> extends keyof TextValues
      ? Parts[Name] extends { readonly type: `${string}${"*" | "+"}` }
        ? readonly TextOf<Parts[Name]>[]
        : TextOf<Parts[Name]>
      : never;
  },
  { readonly type: `${string}${"?" | "*"}` } | { readonly inherited: true }
>;

type Declared = Omit<Word, "type">;

/** Its attributes and its children that are text. Those of a choice may each be the one that is missing. */
export type NodeValue<Given extends Declared> = Flat<
  InTree<NonNullable<Given["attributes"] & {}>> &
    (Given extends { readonly choices: unknown }
      ? Partial<InTree<Given["children"] & {}>>
      : InTree<Given["children"] & {}>) &
    (Given extends { readonly amount: unknown } ? { readonly value: WrittenExpression } : unknown)
>;

/** An element. Its key in its table is its type. */
export function element<const Given extends Declared>(given: Given): Omit<Word<NodeValue<Given>>, "type"> {
  return { ...(!given.amount && { children: {} }), ...given, value: undefined };
}

export function part<const Type extends string, const More extends Omit<WordPart, "type" | "help"> = object>(
  type: Type,
  help: string,
  more?: More,
): { readonly type: Type; readonly help: string } & NoInfer<More> {
  return { type, help, ...(more as More) };
}

export const INHERITED = { inherited: true } as const;

export const SHORT_ONLY = { needsShort: true } as const;

/** The `if` of a rule, an input or a timer. */
export const GUARDED = { if: part("expression?", "It does nothing while this is false.", SHORT_ONLY) };

/** What an object, a group and a state may do as time passes. */
export const SCRIPTED = {
  when: { type: "when*", ...SHORT_ONLY },
  sequence: { type: "sequence*", ...SHORT_ONLY },
} as const;

export const WRAPPER = { wrapper: "merged" } as const;

/** The words of a table. */
export const wordsOf = (table: Readonly<Record<string, Declared>>, more: Partial<Word> = {}): Word[] =>
  Object.entries(table).map(([type, word]) => ({ type, ...more, ...word }));
