/** An expression as the built tree holds it. */
type Written = number | { readonly op: string; readonly name?: string; readonly args?: readonly Written[] };

const BINDING: Readonly<Record<string, number>> = { "+": 1, "-": 1, "*": 2, "/": 2, "%": 2, negate: 3, "^": 4 };

export function isExpression(value: unknown): value is Written {
  return typeof value === "object" && value !== null && "op" in value && ("args" in value || "name" in value);
}

/** Writes an expression as an author would, in brackets if it binds more loosely than `least`. */
export function infix(value: Written, least = 0): string {
  if (typeof value === "number") return value < 0 && least > 3 ? `(${value})` : String(value);
  const { op, name, args = [] } = value;
  if (name !== undefined) return name;
  const binding = BINDING[op];
  if (binding === undefined) return `${op}(${args.map((argument) => infix(argument)).join(", ")})`;
  // A power groups to the right, and the others to the left.
  const tighter = op === "^" ? 0 : args.length - 1;
  const parts = args.map((argument, index) => infix(argument, binding + Number(index === tighter)));
  const text = op === "negate" ? `-${parts[0]}` : parts.join(` ${op} `);
  return binding < least ? `(${text})` : text;
}
