// Loops, routines, time and levels. Only a <tagcade> has these.

import { element, part } from "./declare.js";
import { SOME_TEXT } from "./texts.js";
import type { CommandTraits, Word } from "./word.js";

const ANYWHERE = "ETAOS";

const ASSIGNING = { assigns: { tag: "variable", attribute: "name" } };

const SELECTS = { names: "object", form: SOME_TEXT } as const;

function command<const Given extends Omit<Word, "type" | "command">>(
  given: Given,
  more?: Partial<CommandTraits>,
): ReturnType<typeof element<Given>> & { readonly command: CommandTraits } {
  return { ...element(given), command: { places: ANYWHERE, ...more }, needsShort: true };
}

/** Their values in a definition are in `definition/command.ts`. */
export const LOGIC_COMMANDS = {
  let: command(
    {
      help: "Makes locals, which last to the end of the list that holds it. Each attribute is a name and its value.",
      attributes: { if: part("expression?", "While this is false, the locals are 0.") },
      children: { variable: part("variable*", "A local and its value.") },
      short: ASSIGNING,
    },
    { changes: "nothing" },
  ),
  each: command({
    help: "Runs its commands for each selected object that is in play.",
    attributes: {
      of: part("string", "An object, a group or a class.", SELECTS),
      as: part("name?", "What the object is called inside: it, unless given."),
    },
    children: {
      where: part("expression?", "Only those for which this is true."),
      by: part("expression?", "They go from the least of this to the greatest. Otherwise in the order of the file."),
      limit: part("expression?", "No more than this many."),
    },
    holds: ANYWHERE,
  }),
  repeat: command({
    help: "Runs its commands again and again. With no times or while, that is for ever, in a <sequence>.",
    attributes: { as: part("name?", "The name of a local that counts the rounds from 0.") },
    children: {
      times: part("expression?", "No more than this many rounds."),
      while: part("expression?", "It stops when this is false before a round."),
    },
    holds: ANYWHERE,
  }),
  call: command({
    help: "Runs a <routine>. Each further attribute gives a value that it takes.",
    attributes: {
      routine: part("name", "The name of a <routine>.", { names: "routine" }),
      object: part("string?", "Runs it as each of these that is in play, in place of the caller.", SELECTS),
    },
    children: { variable: part("variable*", "A value that the routine takes.") },
    short: ASSIGNING,
  }),
  spawn: command({
    help: "Brings in the first selected object that is out of play, as new. Each further attribute sets a property or variable of it. In its commands that object is it.",
    attributes: { object: part("string", "The objects to take from, usually a group.", SELECTS) },
    children: { variable: part("variable*", "A property or variable, and its value.") },
    holds: ANYWHERE,
    short: ASSIGNING,
  }),
  tween: command({
    help: "Takes values smoothly to others. Each further attribute names one, and gives where it ends.",
    attributes: { ease: part("ease?", "How its pace changes: linear unless given.") },
    children: {
      seconds: part("expression", "How long it takes."),
      variable: part("variable*", "A global, or an owner's variable, x, y, cx, cy or heading, and where it ends."),
    },
    short: ASSIGNING,
  }),
  wait: command(
    {
      help: "In a <sequence>: goes on later.",
      children: {
        seconds: part("expression", "It goes on this much later. 0 is the next frame."),
        until: part("expression", "It goes on in the first frame in which this is true, which may be this one."),
      },
      choices: [["seconds", "until"]],
    },
    { places: "OS", changes: "nothing" },
  ),
  go: command(
    {
      help: "Replaces the top state, even the first.",
      attributes: { state: part("name", "The state to go to.", { names: "state" }) },
    },
    { changes: "stack" },
  ),
  restart: command({
    help: "Starts the whole game again.",
    attributes: { state: part("name?", "The state to go to then.", { names: "state" }) },
  }),
  load: command({
    help: "Resets a group, laid out by its map of this number, from 1.",
    attributes: { object: part("name", "A group that has maps.", { names: "object" }) },
    amount: {},
  }),
};

export const LOGIC = {
  list: {
    help: "Numbers that are read as name[0], name[1] and so on: expressions with commas between, or so many zeros. With <item>s, it is a list of texts.",
    attributes: {
      name: part("name", "The name that expressions use."),
      size: part("expression?", "How many items it has. Those that are not given are 0."),
    },
    children: { item: part("content*", "A fixed text, for a hole such as {lines[page]}.") },
    hasText: true,
    needsShort: true,
  },
  kept: element({
    help: "Globals that no reset changes, and that last from one run to the next.",
    children: { variable: { type: "variable*" } },
    short: ASSIGNING,
    needsShort: true,
  }),
  routine: element({
    help: "Commands that a <call> runs.",
    attributes: {
      name: part("name", "The name that <call routine> uses."),
      takes: part("names?", "The locals that a call gives it, with spaces between."),
    },
    holds: "O",
    needsShort: true,
  }),
  when: element({
    help: "Commands that run each time that a test turns true.",
    children: { test: part("expression", "It is true when it is not 0.") },
    holds: "OS",
    needsShort: true,
  }),
  sequence: element({ help: "Commands that run once, in order, and may <wait>.", holds: "OS", needsShort: true }),
};
