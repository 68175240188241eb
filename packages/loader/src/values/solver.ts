import type { Expression, TreeNode } from "@tagcade/model";
import type { Report } from "../diagnostics/report.js";
import { clip, figure } from "../diagnostics/wording.js";

/** The name by which a value is asked for, and where that name is written. */
export interface Request {
  readonly name: string;
  readonly at: TreeNode;
}

/** A value that may read others. */
export interface Task {
  /** It may be run twice. The first time, what is not yet known reads as NaN, and the result is thrown away. */
  readonly compute: () => Expression;
  value: Expression | undefined;
  /** Its place among the tasks that wait on one another, or -1. */
  depth: number;
  request: Request | undefined;
}

export function createTask(compute: () => Expression): Task {
  return { compute, value: undefined, depth: -1, request: undefined };
}

const LINKS_SHOWN = 12;

/** Works tasks out in the order that they need, on a stack of its own: a chain may be 200,000 long. */
export function createSolver(report: Report): (task: Task, request: Request | undefined) => Expression {
  const stack: Task[] = [];
  const waiting: Task[] = [];

  function run(): void {
    for (let task = stack.at(-1); task; task = stack.at(-1)) {
      if (task.value === undefined) {
        if (task.depth < 0) task.depth = waiting.push(task) - 1;
        const height = stack.length;
        const value = task.compute();
        if (stack.length > height) continue;
        task.value = value;
        waiting.pop();
      }
      stack.pop();
    }
  }

  function describeCircle(start: Task, { name }: Request): string {
    const links = waiting.slice(start.depth + 1, start.depth + LINKS_SHOWN).map((task) => task.request?.name ?? "");
    const hidden = waiting.length - start.depth - 1 - links.length;
    const circle = [name, ...links, ...(hidden > 0 ? [`${figure(hidden)} more`] : []), name];
    return `these values depend on one another in a circle: ${circle.map(clip).join(" -> ")}; give one of them a value of its own`;
  }

  return (task, request) => {
    if (task.value !== undefined) return task.value;
    if (task.depth >= 0) {
      if (request) report.add("circular-value", request.at.source, () => describeCircle(task, request), request.name);
      return Number.NaN;
    }
    task.request = request;
    if (stack.push(task) === 1) run();
    return task.value ?? Number.NaN;
  };
}
