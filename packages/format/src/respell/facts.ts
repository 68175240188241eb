import { type GameDefinition, indexNames, type ObjectDefinition } from "@tagcade/model";

/** What only the whole game can tell of an object or a group, by its name. */
export interface Facts {
  /** Whether an object that it selects has this `enabled`, and would not have it unless told. */
  needsEnabled(name: string, enabled: boolean): boolean;
}

/** For a `<part>`, which may be in any game. */
export const NO_FACTS: Facts = { needsEnabled: () => true };

export function factsOf({ objects, roles }: GameDefinition): Facts {
  const spans = indexNames(objects);
  const isNamed = new Uint8Array(objects.length);
  for (const name of new Set(roles.flatMap(({ rules }) => rules.map(({ object }) => object ?? "")))) {
    const span = spans.get(name);
    if (span) isNamed.fill(1, span.start, span.end);
  }

  /** Answers in constant time whether a name selects any such object. */
  function anyOf(isSuch: (object: ObjectDefinition, index: number) => boolean): (name: string) => boolean {
    const before = [0];
    objects.forEach((object, index) => void before.push((before[index] ?? 0) + Number(isSuch(object, index))));
    return (name) => {
      const span = spans.get(name);
      return span !== undefined && before[span.end] !== before[span.start];
    };
  }

  const takesPart = (object: ObjectDefinition, index: number): boolean =>
    isNamed[index] === 1 || object.class !== undefined || Boolean(roles[object.role]?.rules.length);
  const needsOn = anyOf((object, index) => object.collisions.enabled && !takesPart(object, index));
  const needsOff = anyOf((object, index) => !object.collisions.enabled && takesPart(object, index));
  return { needsEnabled: (name, enabled) => (enabled ? needsOn : needsOff)(name) };
}
