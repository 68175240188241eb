import type { Expression, Size, TreeNode } from "@tagcade/model";
import type { Report } from "../diagnostics/report.js";
import { quote } from "../diagnostics/wording.js";
import { createExtremes, type Extremes } from "../expressions/extremes.js";
import { fold, operate, type Reader, refuseAt } from "../expressions/fold.js";
import { checkRange } from "../expressions/ranges.js";
import {
  type Asking,
  IT,
  measuredItem,
  namesIn,
  namesSelf,
  PRESENT_MAP,
  SELF,
  type Written,
  writtenOf,
} from "../expressions/written.js";
import { type Draft, subject } from "../groups/draft.js";
import { showsNumbers } from "../groups/looks.js";
import type { Measure } from "../groups/measure.js";
import type { Budget } from "../limits/budget.js";
import type { Scope } from "../names/scope.js";
import { refuseIt, refuseOther } from "./needs.js";
import { createSolver, createTask, type Request, type Task } from "./solver.js";
import { type Axis, createBoxes, knownOr, referenceTo } from "./starting-boxes.js";
import { createStartingLists, type StartingLists } from "./starting-lists.js";

/** Starting values: numbers where they are known at load, and NaN where a fault has been reported. */
export interface StartingValues extends StartingLists {
  /** The random values that the cells of a grid share. */
  readonly sharedRandoms: readonly Expression[];
  /** Makes a random value one of `sharedRandoms`, so that all who hold the result read one number. */
  shareRandom(expression: Expression): Expression;
  value(measure: Measure | undefined, self?: Draft): Expression;
  /** A half of a vector. In a `<tagcade>`, one that is left out is 0. */
  half(node: TreeNode | undefined, draft: Draft): Expression;
  position(draft: Draft, axis: Axis): Expression;
  /** Of a value that `value` or `position` gave. */
  extremes(expression: Expression): Extremes;
  /** The same half of the position, if it names the size of a text that shows a number, with such names kept. */
  placement(draft: Draft, axis: Axis): Expression | undefined;
}

/** Names in an expression that cost as much as one node of the limit, when each member works it out anew. */
const NAMES_PER_NODE = 4;

export function createStartingValues(
  scope: Scope,
  pictures: readonly Size[],
  report: Report,
  budget: Budget,
): StartingValues {
  const demand = createSolver(report);
  const shared = new Map<TreeNode, Task>();
  const own = new Map<TreeNode, { readonly cost: number; readonly tasks: Map<Draft | undefined, Task> }>();
  const placements = new Map<TreeNode, Expression | undefined>();
  const sharedRandoms: Expression[] = [];
  const lists = createStartingLists(scope, value, report);
  let request: Request | undefined;

  function value(node: Measure | undefined, self?: Draft): Expression {
    if (typeof node !== "object") return node ?? Number.NaN;
    const written = writtenOf(node);
    if (typeof written === "number") return checkRange(written, node, report);
    return demand(shared.get(node) ?? taskFor(node, self), request);
  }

  const omitted = ({ body }: Draft): number => (scope.isShort && !body.damaged ? 0 : Number.NaN);
  const half = (node: TreeNode | undefined, draft: Draft): Expression => value(node ?? omitted(draft), draft);
  const { size, position, middle } = createBoxes({ value, omitted, shareRandom }, pictures, report);

  function taskFor(node: TreeNode, self: Draft | undefined): Task {
    if (!namesSelf(node)) {
      const task = createTask(() => compute(node, undefined));
      shared.set(node, task);
      return task;
    }
    const entry = own.get(node) ?? {
      cost: Math.ceil(namesIn(writtenOf(node)).length / NAMES_PER_NODE),
      tasks: new Map(),
    };
    const known = own.set(node, entry) && entry.tasks.get(self);
    if (known) return known;
    budget.spend(entry.cost, node.source);
    const task = createTask(() => compute(node, self));
    entry.tasks.set(self, task);
    return task;
  }

  function compute(
    node: TreeNode,
    self: Draft | undefined,
    keep?: (owner: Draft, name: string) => boolean,
  ): Expression {
    const whose = (): string =>
      self && self.traits.chain.length > 0 ? `for ${subject(self, node).replace(/,?$/, ",")} ` : "";
    // A text's number is live, so 0 / 0 at the start, as in hits / shots, is no fault of the file.
    const onNotFinite = node.tag === "number" ? (operation: Expression) => operation : refuseAt(node, report, whose);
    const reader: Reader = {
      name: (name) => read(name, node, self, keep),
      ask: (asking) => ask(asking, node, (index) => fold(index, reader, onNotFinite)),
      skip(unused) {
        for (const name of namesIn(unused)) scope.bind(name, node);
      },
    };
    return checkRange(fold(writtenOf(node), reader, onNotFinite), node, report, whose);
  }

  function ask(whole: Asking, at: TreeNode, workOut: (index: Written) => Expression): Expression {
    const asking = measuredItem(whole) ?? whole;
    if (asking.op === "length") return lists.lengthOf(asking.args[0] ?? 0, at);
    if (at.tag === "number") return UNKNOWN;
    if (asking.op === "index" && (asking.part === undefined || scope.lists.has(asking.name))) {
      if (!scope.listNamed(asking.name, asking.part, at, asking === whole ? "numbers" : "texts")) return Number.NaN;
      const index = workOut(asking.args[0]);
      request = { name: `${asking.name}[${typeof index === "number" ? index : "…"}]`, at };
      return lists.itemOf(asking.name, index, at);
    }
    const word = asking.op === "index" ? asking.name : asking.op;
    const message = `a starting value cannot ask about the game as it plays, as ${quote(word)} does here; <set> it in a <sequence> instead`;
    report.add("not-constant", at.source, message, word);
    return Number.NaN;
  }

  function read(
    name: string,
    at: TreeNode,
    self: Draft | undefined,
    keep?: (owner: Draft, name: string) => boolean,
  ): Expression {
    if (scope.isShort && name.split(".")[0] === IT) return refuseIt(name, at, report);
    if (name.startsWith(PRESENT_MAP)) return { op: "map", level: name.slice(PRESENT_MAP.length) };
    const binding = scope.bind(name, at);
    if (typeof binding === "number") return binding;
    if (binding.op === "pointer" || binding.op === "time") return 0;
    if (binding.op === "camera") return at.tag === "number" ? UNKNOWN : 0;
    if (binding.op === "map") return 1;
    if (binding.op === "area") return scope.area[binding.side];
    if (binding.op === "global" && scope.kept.has(name)) return binding;
    if (binding.op === "object" && scope.isOther(binding.owner)) return refuseOther(name, at, report);
    request = { name, at };
    if (binding.op === "global") return knownOr(value(scope.globals.get(name)), binding);
    if (binding.owner === SELF && !self) {
      report.add(
        "misplaced-self",
        at.source,
        `${quote(name)} means nothing here, since this value belongs to no one object`,
        name,
      );
    }
    const owner = binding.owner === SELF ? self : scope.first(binding.owner);
    if (!owner || (owner === self && !scope.checkOwn(owner, binding.name, at))) return Number.NaN;
    if (!owner.traits.variables.has(binding.name) && OF_THE_LOADER.includes(binding.name))
      return at.tag === "number" ? UNKNOWN : settle(owner, binding.name);
    const reference = binding.owner === SELF ? referenceTo(owner, binding.name) : binding;
    return keep?.(owner, binding.name) ? reference : knownOr(partOf(owner, binding.name), reference);
  }

  function settle(draft: Draft, name: string): Expression {
    if (name === "look") return draft.looks.animation?.frames[0] ?? 0;
    if (name === "index") return draft.index;
    const velocity = (["vx", "vy"] as const).map((each) =>
      knownOr(half(draft.body[each], draft), referenceTo(draft, each)),
    );
    return operate(name === "speed" ? "hypot" : "angle", velocity, refuseAt(draft.node, report));
  }

  function partOf(draft: Draft, name: string): Expression {
    const variable = draft.traits.variables.get(name);
    if (variable) return value(variable, draft);
    if (name === "x" || name === "y") return position(draft, name);
    if (name === "width" || name === "height") return size(draft, name);
    if (name === "vx" || name === "vy") return half(draft.body[name], draft);
    if (name === "cx" || name === "cy") return middle(draft, name === "cx" ? "x" : "y");
    return name === "heading" ? value(draft.traits.heading ?? 0, draft) : 0;
  }

  function shareRandom(expression: Expression): Expression {
    if (!isRandom(expression)) return expression;
    return { op: "draw", index: sharedRandoms.push(expression) - 1 };
  }

  function placement(draft: Draft, axis: Axis): Expression | undefined {
    let follows = false;
    const placed = position(draft, axis, (node, self) => {
      const kept = typeof node === "object" ? keepingSizes(node, self) : undefined;
      follows ||= kept !== undefined;
      return kept ?? value(node, self);
    });
    return follows ? placed : undefined;
  }

  function keepingSizes(node: TreeNode, self: Draft | undefined): Expression | undefined {
    if (typeof node.value === "number") return undefined;
    if (placements.has(node)) return placements.get(node);
    let kept = false;
    const expression = compute(node, self, ({ traits, looks }, name) => {
      const live = (name === "width" || name === "height") && !traits.variables.has(name) && showsNumbers(looks);
      kept ||= live;
      return live;
    });
    if (!namesSelf(node)) placements.set(node, kept ? expression : undefined);
    return kept ? expression : undefined;
  }

  const extremes = createExtremes((name) => {
    if (name.op === "global") return value(scope.globals.get(name.name));
    if (name.op !== "object") return name.op === "draw" ? (sharedRandoms[name.index] ?? Number.NaN) : 0;
    const owner = scope.first(name.owner);
    const part = owner ? partOf(owner, name.name) : Number.NaN;
    // A size that is not known at load stands for itself.
    return typeof part === "object" && part.op === "object" && part.name === name.name && part.owner === owner?.name
      ? Number.NaN
      : part;
  });

  return {
    ...lists,
    sharedRandoms,
    shareRandom,
    value,
    half,
    extremes,
    position: (draft, axis) => position(draft, axis),
    placement,
  };
}

/** The properties that no starting value names in a definition, since the core would read them there as 0. */
const OF_THE_LOADER = ["speed", "course", "look", "index"];

/** Stands for what a text shows where only the running game can tell, so that its size counts as not known. */
const UNKNOWN: Expression = { op: "time" };

const isRandom = (value: Expression): boolean =>
  typeof value === "object" && "args" in value && (value.op === "random" || value.args.some(isRandom));
