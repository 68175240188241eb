import type { Draw, Live, TreeNode, Vector } from "@tagcade/model";
import { holdsRandom, type Written, writtenOf } from "../expressions/written.js";
import type { Draft } from "../groups/draft.js";
import { child, valueNode } from "../tree/nodes.js";
import { createNeeds, type Needs } from "../values/needs.js";
import type { ExpandedGame } from "./expanded-game.js";

/** Defines the values that are worked out only when something is drawn. Objects that inherit one share it. */
export interface DrawnValues {
  /** With no object, it is a state's. */
  of(node: TreeNode, draft?: Draft): Live;
  /** Of an element with an `<x>` and a `<y>`, or whose value is both. */
  pairOf(node: TreeNode, draft?: Draft): Vector<Live>;
  drawOf(draft: Draft): Draw | undefined;
}

const PAIRS = ["zoom", "pivot", "offset", "parallax"];
const PLAIN = ["tint", "tile"];
const SHARES = ["opacity", "glow"];

export function createDrawnValues({ live, report }: ExpandedGame): DrawnValues {
  const defined = new Map<TreeNode, { readonly made: Live; readonly needs: Needs | undefined }>();
  const halves = new Map<TreeNode, Vector<TreeNode>>();

  function of(node: TreeNode, draft?: Draft): Live {
    const known = defined.get(node) ?? define(node, draft && createNeeds());
    defined.set(node, known);
    if (draft) for (const check of known.needs?.traits ?? []) check(draft);
    return known.made;
  }

  function define(node: TreeNode, needs: Needs | undefined): { made: Live; needs: Needs | undefined } {
    const { tag, source } = node;
    if (holdsRandom(writtenOf(node))) {
      const fault = "this is worked out whenever it is drawn, and drawing must not change the game, as random would";
      report.add("not-constant", source, `${fault}; use noise, as in noise(time * 60)`, "random");
    }
    const value = live(node, needs);
    if (SHARES.includes(tag) && typeof value === "number" && (value < 0 || value > 1))
      report.add("no-effect", source, `<${tag}> goes from 0 to 1, so ${value} counts as ${value < 0 ? 0 : 1}`);
    return { made: { value, source }, needs };
  }

  function pairOf(node: TreeNode, draft?: Draft): Vector<Live> {
    const half = (axis: keyof Vector): TreeNode =>
      child(node, axis) ??
      valueNode(axis, (node.value as Partial<Vector<Written>> | undefined)?.[axis] ?? Number.NaN, node.source);
    const both = halves.get(node) ?? { x: half("x"), y: half("y") };
    halves.set(node, both);
    return { x: of(both.x, draft), y: of(both.y, draft) };
  }

  function drawOf(draft: Draft): Draw | undefined {
    const fields = [...(draft.body.appearance.draw ?? [])].sort(([a], [b]) => (a < b ? -1 : 1));
    const read = (tag: string, node: TreeNode): unknown =>
      PLAIN.includes(tag) ? node.value : PAIRS.includes(tag) ? pairOf(node, draft) : of(node, draft);
    return fields.length > 0 ? Object.fromEntries(fields.map(([tag, node]) => [tag, read(tag, node)])) : undefined;
  }

  return { of, pairOf, drawOf };
}
