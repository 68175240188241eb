/** An expression as the built tree holds it. */
type Written =
  number | { readonly op: string; readonly name?: string; readonly part?: string; readonly args?: readonly Written[] };

/** From the loosest to the tightest. */
const LEVELS = [
  ["or"],
  ["and"],
  ["not"],
  ["==", "!=", "<", "<=", ">", ">="],
  ["+", "-"],
  ["*", "/", "%"],
  ["negate"],
  ["^"],
];

const bindingOf = (op: string): number => LEVELS.findIndex((level) => level.includes(op));

/** XML has no bare `<`. */
const SPELT: Readonly<Record<string, string>> = { "<": "lt", "<=": "le", negate: "-", not: "not " };

export function isExpression(value: unknown): value is Written {
  return typeof value === "object" && value !== null && "op" in value && ("args" in value || "name" in value);
}

/** Writes an expression as an author would, in brackets if it binds more loosely than `least`. */
export function infix(value: Written, least = 0): string {
  if (typeof value === "number") return value < 0 && least > bindingOf("negate") ? `(${value})` : String(value);
  const { op, name, part, args = [] } = value;
  if (op === "index") return `${name}[${infix(args[0] ?? 0)}]${part === undefined ? "" : `.${part}`}`;
  if (name !== undefined) return name;
  const binding = bindingOf(op);
  if (binding < 0) return `${op}(${args.map((argument) => infix(argument)).join(", ")})`;
  // A power groups to the right, comparisons not at all, and the others to the left.
  const tighter = op === "^" ? 0 : args.length - 1;
  const parts = args.map((argument, index) =>
    infix(argument, binding + Number(index === tighter || binding === bindingOf("=="))),
  );
  const text = args.length === 1 ? `${SPELT[op]}${parts[0]}` : parts.join(` ${SPELT[op] ?? op} `);
  return binding < least ? `(${text})` : text;
}
