// Small checks of data from outside, which combine into the shape of a whole definition.

/** Throws a `Misfit` unless the value is as it should be. */
export type Shape = (value: unknown) => void;

export type Fields = Readonly<Record<string, unknown>>;

/** A value that does not fit. The way to it is gathered as this is thrown outward. */
export class Misfit extends Error {
  path = "";
}

export function demand(holds: boolean, problem: string): asserts holds {
  if (!holds) throw new Misfit(problem);
}

/** Checks one part, so that a misfit in it has its key or index. */
export function checkPart(shape: Shape, value: unknown, key: string | number): void {
  try {
    shape(value);
  } catch (error) {
    if (error instanceof Misfit) error.path = (typeof key === "number" ? `[${key}]` : `.${key}`) + error.path;
    throw error;
  }
}

export const anything: Shape = () => {};

export const text: Shape = (value) => demand(typeof value === "string", "is not a text");

export const boolean: Shape = (value) => demand(typeof value === "boolean", "is not true or false");

export const finite: Shape = (value) => demand(Number.isFinite(value), "is not a finite number");

export function within(least: number, most: number): Shape {
  const problem = `is not a number from ${least} to ${most}`;
  return (value) => demand(typeof value === "number" && value >= least && value <= most, problem);
}

export function whole(least: number, most = Number.MAX_SAFE_INTEGER): Shape {
  const problem = `is not a whole number from ${least}${most < Number.MAX_SAFE_INTEGER ? ` to ${most}` : ""}`;
  return (value) => demand(Number.isInteger(value) && Number(value) >= least && Number(value) <= most, problem);
}

/** An index into a list, whose own shape is checked apart. */
export function indexInto(list: unknown, name: string): Shape {
  const problem = `is not an index into ${name}`;
  return (value) => demand(Array.isArray(list) && Number.isInteger(value) && Number(value) in list, problem);
}

export function matching(pattern: RegExp, wanted: string): Shape {
  return (value) => demand(typeof value === "string" && pattern.test(value), `is not ${wanted}`);
}

export function oneOf(...words: readonly unknown[]): Shape {
  const problem = `is not one of ${words.join(", ")}`;
  return (value) => demand(words.includes(value), problem);
}

export const optional =
  (shape: Shape): Shape =>
  (value) => {
    if (value !== undefined) shape(value);
  };

export function listOf(shape: Shape, least = 0, most = Infinity): Shape {
  return (value) => {
    demand(Array.isArray(value), "is not a list");
    demand(value.length >= least, "has too few items");
    demand(value.length <= most, "has too many items");
    for (let index = 0; index < value.length; index++) checkPart(shape, value[index], index);
  };
}

/** A list of records, no two of which have the same value in one field. */
export function distinct(shape: Shape, field = "name", least = 0): Shape {
  const list = listOf(shape, least);
  return (value) => {
    list(value);
    const seen = new Set<unknown>();
    for (const { [field]: key } of value as Fields[]) {
      if (seen.has(key)) throw new Misfit(`has the ${field} "${key}" twice`);
      seen.add(key);
    }
  };
}

/** Fields that are not listed are left alone. `also` checks what concerns several fields, once each has its shape. */
export function record<T = Fields>(fields: Readonly<Record<string, Shape>>, also?: (value: T) => void): Shape {
  const keys = Object.keys(fields);
  const shapes = Object.values(fields);
  return (value) => {
    demand(typeof value === "object" && value !== null && !Array.isArray(value), "is not an object");
    for (let at = 0; at < keys.length; at++) checkPart(shapes[at], (value as Fields)[keys[at]], keys[at]);
    also?.(value as T);
  };
}

/** An object whose keys are data, and whose values are all alike. */
export const tableOf = (shape: Shape): Shape =>
  record({}, (table) => {
    for (const [key, value] of Object.entries(table)) checkPart(shape, value, key);
  });

/** One of several records, told apart by a field. */
export function variants(field: string, shapes: Readonly<Record<string, Shape>>): Shape {
  return record({ [field]: oneOf(...Object.keys(shapes)) }, (value) => shapes[String(value[field])](value));
}

/** For a part that neighbours in a list mostly share, which is then checked once. */
export function shared(shape: Shape): Shape {
  let last: unknown = shared;
  return (value) => {
    if (value !== last) shape(value);
    last = value;
  };
}

export const color = matching(/^#[0-9a-f]{6}$/i, "a colour such as #ff8000");

/** A colour that may have alpha. */
export const ink = matching(/^#[0-9a-f]{6}([0-9a-f]{2})?$/i, "a colour such as #ff8000 or #ff800080");

const base64Letters = matching(/^[a-zA-Z\d+/]*={0,2}$/, "base64");

export const base64: Shape = (value) => {
  base64Letters(value);
  demand(String(value).length % 4 === 0, "is not base64");
};

export const source = record({ file: text, line: finite, column: finite });
