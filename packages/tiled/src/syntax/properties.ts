import { isFields, numberOf, type Part } from "./part.js";

/** One of any other type is there as undefined, since it still hides one that would be inherited. */
export type Properties = ReadonlyMap<string, number | boolean | undefined>;

export const NO_PROPERTIES: Properties = new Map();

export function propertiesOf(part: Part): Properties {
  const { properties } = part.fields;
  // Before Tiled 1.2, JSON had one object of values and another of types.
  const list = isFields(properties)
    ? Object.entries(properties).map(([name, value]) =>
        part.with({ name, value, type: part.part("propertytypes").fields[name] }),
      )
    : part.parts("properties");
  return list.length > 0 ? new Map(list.map((each) => [each.text("name"), valueIn(each)])) : NO_PROPERTIES;
}

function valueIn({ fields: { type, value }, origin }: Part): number | boolean | undefined {
  const isGuessed = typeof type !== "string" && (origin.isUntyped || typeof value !== "string");
  if (type === "bool") return value === true || value === "true" || numberOf(value) === 1;
  if (isGuessed && (value === true || value === "true")) return true;
  if (isGuessed && (value === false || value === "false")) return false;
  const number = isGuessed || type === "int" || type === "float" ? numberOf(value) : Number.NaN;
  return Number.isFinite(number) ? number + 0 : undefined;
}

/** Tiled 1.9 wrote `class`, and those before and after it write `type`. */
export const kindOf = (part: Part): string => part.text("class") || part.text("type");

/** The starting values that they give to variables. */
export function valuesOf(properties: Properties): ReadonlyMap<string, number> | undefined {
  const values = new Map<string, number>();
  for (const [name, value] of properties) if (value !== undefined) values.set(name, Number(value));
  return values.size > 0 ? values : undefined;
}
