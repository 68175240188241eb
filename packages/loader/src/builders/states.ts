import { type BuildContext, type Builder, KEYS } from "@tagcade/model";
import { coded } from "../diagnostics/fault.js";
import { forgiveCase } from "../diagnostics/letter-case.js";
import { nearest } from "../diagnostics/suggest.js";
import { quote } from "../diagnostics/wording.js";

export const STATE_BUILDERS: readonly Builder[] = [
  { type: "states", socket: { keys: "keys*", state: "state+" } },
  { type: "keys", attributes: { name: "name" }, socket: { input: "input*" } },
  {
    type: "state",
    attributes: { name: "name" },
    socket: { shows: "shows", camera: "camera?", inputs: "inputs", conditions: "conditions?", timers: "timers?" },
  },
  { type: "shows", socket: { show: "show*" } },
  { type: "show", attributes: { object: "name" }, socket: {} },
  { type: "camera", attributes: { object: "name" }, socket: {} },
  { type: "inputs", attributes: { keys: "names?" }, socket: { input: "input*" } },
  { type: "names", build: ({ text }) => text.match(/\S+/g) ?? [] },
  { type: "input", attributes: { button: "buttons" }, socket: {}, offers: "commands" },
  { type: "buttons", build: (context) => [...new Set(context.text.split(/\s+/))].map((key) => readKey(key, context)) },
  { type: "conditions", socket: { condition: "condition*" } },
  {
    type: "condition",
    attributes: { class: "name?", object: "name?", variable: "name?" },
    socket: { atleast: "expression", atmost: "expression", remaining: "expression" },
    choices: [["atleast", "atmost", "remaining"]],
    offers: "commands",
  },
];

/** What other programs call a key. */
const OTHER_NAMES = new Map([
  ["return", "enter"],
  ["esc", "escape"],
  ["spacebar", "space"],
  ["del", "delete"],
  ["ctrl", "lcontrol"],
  ["plus", "add"],
  ["+", "add"],
  ["minus", "-"],
]);

function readKey(written: string, { fail, warn }: BuildContext): string {
  const key = written.toLowerCase();
  if (KEYS.includes(key)) return forgiveCase(written, key, warn);
  if (key === "") fail('an input needs a key, as in button="space"', coded("unknown-key", "button"));
  const listed = key.length > 1 && key.includes(",") ? key.replaceAll(",", " ").trim() : undefined;
  const guess =
    listed ??
    OTHER_NAMES.get(key) ??
    nearest(key.replace(/^(?:arrow|key)/, "").replace(/^(?:digit)?(?=\d$)/, "num"), KEYS);
  const fix = guess
    ? `did you mean ${quote(guess)}?`
    : "keys are named like a, num1, f1, left, space, enter and lshift";
  return fail(`${quote(written)} is not a key; ${fix}`, coded("unknown-key", written));
}
