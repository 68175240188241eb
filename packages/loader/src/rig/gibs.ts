import type { Gib, TreeNode, Vector3 } from "@tagcade/model";
import type { Faults } from "../diagnostics/damage.js";
import { didYouMean } from "../diagnostics/suggest.js";
import { figure, place, quote } from "../diagnostics/wording.js";
import { checkRange } from "../expressions/ranges.js";
import type { Pictures } from "../pictures/pictures.js";
import { child } from "../tree/nodes.js";
import { combine, nameIn, ORIGIN, typedChild, vectorIn } from "./properties.js";

/** A warm off-white, which shows on a dark sky and on a floor. */
export const IVORY = "#eadfc8";

/** A gib, and what the joints on it need to find their places. */
export interface Mount {
  readonly gib: Gib;
  /** Where its own origin is, from its joint. */
  readonly corner: Vector3;
  readonly outputs: ReadonlyMap<string, { readonly at: Vector3; readonly node: TreeNode }>;
  /** Whether a fault may be why an output is missing. */
  readonly damaged: boolean;
}

export function defineGib(node: TreeNode, pictures: Pictures, faults: Faults): Mount {
  const { report, damage } = faults;
  const input = vectorIn(
    node.children.find(({ type }) => type === "gib-input"),
    "position",
    faults,
  );
  const fromInput = (point: Vector3): Vector3 => combine(point, input, (a, b) => a - b);
  const ports = node.children.filter(({ type }) => type === "gib-output");
  const named = new Map<string, { at: Vector3; node: TreeNode }>();
  const outputs = ports.map((port) => {
    const at = fromInput(vectorIn(port, "position", faults));
    const name = nameIn(port, faults);
    if (name === undefined) return at;
    const first = named.get(name);
    if (first)
      report.add(
        "duplicate-name",
        port.source,
        `the <output> at ${place(first.node.source)} is already named ${quote(name)}`,
      );
    else named.set(name, { at, node: port });
    return at;
  });
  for (const tag of ["position", "orientation"]) {
    const unread = child(node, tag);
    if (unread)
      report.add("no-effect", unread.source, `a gib lies where its joint puts it; give this <${tag}> to the joint`);
  }
  const thickness = typedChild(node, "thickness", ["number"], faults);
  const texture = typedChild(node, "texture", ["picture"], faults);
  const color = child(node, "color");
  if (color && color.type !== "color")
    report.add("no-effect", color.source, "a typed <color> is only a property; leave its type out to colour the gib");
  const gib: Gib = {
    outputs,
    ...(thickness && { thickness: checkRange(thickness.value as number, thickness, report) as number }),
    color: color?.type === "color" ? (color.value as string) : IVORY,
    ...(texture && { texture: { picture: pictures.indexOf(texture), corner: fromInput(ORIGIN) } }),
  };
  return {
    gib,
    corner: fromInput(ORIGIN),
    outputs: named,
    damaged: [node, ...ports].some((each) => damage.nodes.has(each)),
  };
}

/** Where a joint or puppet of this name attaches to its parent's gib. */
export function attach(
  node: TreeNode,
  name: string | undefined,
  mount: Mount | undefined,
  { report, damage }: Faults,
): Vector3 {
  if (!mount) return ORIGIN;
  const { outputs } = mount.gib;
  const at = outputs.length > 1 ? mount.outputs.get(name ?? "")?.at : (outputs[0] ?? ORIGIN);
  if (!at && !mount.damaged && !damage.nodes.has(node)) {
    report.add("unknown-output", node.source, () => {
      const fault =
        name === undefined ? `this ${node.type} has no <name> to pick one by` : `none is named ${quote(name)}`;
      return `the gib above has ${figure(outputs.length)} outputs, and ${fault}${didYouMean(name ?? "", () => mount.outputs.keys())}`;
    });
  }
  return at ?? ORIGIN;
}
