// Which children an element takes, and in what order, as a tree that reads like a DTD's content model.

import { readPart, type Spot } from "@tagcade/model";

/** `count` is empty for exactly one, or else `?`, `*` or `+`. */
export type Particle =
  | { readonly tag: string; readonly count: string }
  | { readonly kind: "sequence" | "choice" | "all"; readonly items: readonly Particle[]; readonly count: string };

/** The tag that stands for any command. */
export const ANY_COMMAND = "commands";

/** Reads a word's `order`. */
function parse(order: string): Particle {
  const tokens = order.match(/[\w-]+|\S/g) ?? [];
  const take = (...wanted: string[]): string => (wanted.includes(tokens[0] ?? "") && tokens.shift()) || "";
  function group(): Particle {
    const items: Particle[] = [];
    let kind: "sequence" | "choice" = "sequence";
    for (let separator = ","; separator; separator = take(",", "|")) {
      if (separator === "|") kind = "choice";
      const item = take("(") ? group() : { tag: tokens.shift() ?? "" };
      items.push({ ...item, count: take("?", "*", "+") });
    }
    take(")");
    return { kind, items, count: "" };
  }
  return group();
}

function countOf({ part, isPartial }: Spot): string {
  const { isOptional, repeats } = readPart(part);
  const mayLack = isOptional || (part.inherited && isPartial);
  return repeats ? (mayLack ? "*" : "+") : mayLack ? "?" : "";
}

/** Both, in either order. Only `other` may be optional. */
function eitherWay(needed: Particle, other: Particle): Particle {
  const orders = [
    [needed, other],
    [{ ...other, count: "" }, needed],
  ];
  return { kind: "choice", items: orders.map((items) => ({ kind: "sequence", items, count: "" })), count: "" };
}

export function contentModelOf({ word, isPartial }: Spot, children: ReadonlyMap<string, Spot>): Particle {
  if (word.order) return parse((isPartial && word.order.partial) || word.order.whole);
  const own = [...children]
    .filter(([, child]) => !child.word.command)
    .map(([tag, child]) => ({ tag, count: countOf(child) }));
  const anyOf = (tags: readonly string[], count: string): Particle => ({
    kind: "choice",
    items: tags.map((tag) => ({ tag, count: "" })),
    count,
  });
  if (word.isUnordered) {
    const chosen = own.filter(({ tag }) => word.choices?.[0]?.includes(tag));
    const [other, ...more] = own.filter((particle) => !chosen.includes(particle));
    if (chosen.length > 0 && other && more.length === 0)
      return eitherWay({ kind: "choice", items: chosen, count: "" }, other);
    // XML Schema cannot count children that come in any order, once one of them repeats.
    const repeats = own.some(({ count }) => count === "*" || count === "+");
    return repeats
      ? anyOf(
          own.map(({ tag }) => tag),
          "*",
        )
      : { kind: "all", items: own, count: "" };
  }
  const items = own.flatMap((particle): Particle[] => {
    const choice = word.choices?.find((tags) => tags.includes(particle.tag));
    if (!choice) return [particle];
    return choice[0] === particle.tag ? [anyOf(choice, particle.count)] : [];
  });
  return { kind: "sequence", items: word.holds ? [...items, { tag: ANY_COMMAND, count: "*" }] : items, count: "" };
}
