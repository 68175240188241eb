import type { Floor, Gib, Joint, Part, Rig, TreeNode } from "@tagcade/model";
import type { Faults } from "../diagnostics/damage.js";
import type { Pictures } from "../pictures/pictures.js";
import type { PluginOf } from "../tree/built-tree.js";
import { fieldsOf, nameOf } from "../tree/nodes.js";
import { defineActor } from "./actors.js";
import { type Addresses, createAddresses } from "./addresses.js";
import { attach, defineGib, type Mount } from "./gibs.js";
import { numberParts } from "./numbering.js";
import { checkSpelling, combine, nameIn, vectorIn } from "./properties.js";

export interface DefinedRig {
  readonly rig: Rig;
  readonly floors: readonly Floor[];
  readonly addresses: Addresses;
}

/** A node that waits for its turn, with its parent's index and gib. */
type Visit = readonly [node: TreeNode, parent: number, mount?: Mount | undefined];

/**
 * Lays a world or a puppet out as a list of parts, each include as often as it is used.
 * Under a puppet, as in a game, an actor may name the root as one of `rootNames`, or name no puppet.
 */
export function defineRig(
  root: TreeNode,
  rootNames: readonly string[],
  pictures: Pictures,
  pluginOf: PluginOf,
  faults: Faults,
): DefinedRig {
  const { report, damage } = faults;
  const parts: Part[] = [];
  const gibs: Gib[] = [];
  const floors: Floor[] = [];
  /** By the gib's children, which the includes of one file share. */
  const mounts = new Map<readonly TreeNode[], Mount & { readonly index: number }>();
  const actors: [node: TreeNode, part: Part & { value: unknown }][] = [];
  let damaged = false;

  function mountOf(node: TreeNode): Mount & { readonly index: number } {
    let mount = mounts.get(node.children);
    if (!mount) {
      mount = { ...defineGib(node, pictures, faults), index: gibs.length };
      gibs.push(mount.gib);
      mounts.set(node.children, mount);
    }
    return mount;
  }

  /** Adds the part that a node stands for, if it does, and gives what is to be visited under it. */
  function visit([node, parent, above]: Visit): Visit[] {
    const { type, source, children, value } = node;
    damaged ||= damage.nodes.has(node);
    const plugin = pluginOf(node);
    if (plugin || type === "actor") {
      const isPart =
        !plugin ||
        plugin.behaviours?.some((each) => each.type === type) ||
        plugin.builders?.some((each) => each.type === type && each.under);
      if (!isPart) return [];
      const name = nameOf(node);
      const part = {
        kind: "behaviour",
        parent,
        name: typeof name === "string" && name ? name : type,
        type,
        value: value ?? null,
        source,
      } as const;
      parts.push(plugin ? { ...part, plugin: plugin.name } : part);
      if (!plugin) actors.push([node, part]);
    } else if (type === "gib") return children.filter(pluginOf).map((each) => [each, parent]);
    else if (type === "plane" && node.tag === "floor" && parts[parent]?.kind === "world") {
      const { color } = fieldsOf<Floor>(node);
      floors.push({
        part: parent,
        p1: vectorIn(node, "p1", faults),
        p2: vectorIn(node, "p2", faults),
        ...(color && { color }),
      });
    } else if (type === "world" || type === "puppet" || type === "joint") {
      const name = parent < 0 ? undefined : nameIn(node, faults);
      const position = combine(attach(node, name, above, faults), vectorIn(node, "position", faults), (a, b) => a + b);
      const gib = children.find((each) => each.type === "gib");
      const mount = gib && mountOf(gib);
      const index = parts.length;
      parts.push({
        kind: type,
        parent,
        ...(name && { name }),
        position,
        ...turningOf(node, faults),
        ...(mount && { gib: mount.index }),
        source,
      });
      return children.map((each) => [each, index, mount]);
    } else checkSpelling(node, report);
    return [];
  }

  // On a stack of its own: each file in a chain of includes may nest to the limit.
  const stack: Visit[] = [[root, -1]];
  for (let next = stack.pop(); next; next = stack.pop()) for (const each of visit(next).reverse()) stack.push(each);
  numberParts(parts, report);

  const addresses = createAddresses(parts, damaged, report);
  function puppetOf(actor: TreeNode, from: number): number {
    const { puppet } = fieldsOf<{ puppet: string }>(actor);
    if (root.type === "puppet" && (puppet === undefined || rootNames.includes(puppet))) return 0;
    if (puppet !== undefined) return addresses.need(puppet, from, "puppet", actor);
    if (!damage.nodes.has(actor))
      report.add(
        "missing-attribute",
        actor.source,
        'in a world, <actor> needs puppet="…", the path of the puppet that it moves',
      );
    return -1;
  }
  for (const [node, part] of actors) part.value = defineActor(node, puppetOf(node, part.parent), addresses, faults);
  return { rig: { parts, gibs }, floors, addresses };
}

/** The starting orientation, within the limits if there are any. */
function turningOf(node: TreeNode, faults: Faults): Pick<Joint, "orientation" | "limits"> {
  const orientation = vectorIn(node, "orientation", faults);
  const limits = node.children.find(({ type }) => type === "limits");
  if (!limits || faults.damage.nodes.has(limits)) return { orientation };
  const [min, max] = [vectorIn(limits, "min", faults), vectorIn(limits, "max", faults)];
  const axis = combine(min, max, (a, b) => a - b).findIndex((excess) => excess > 0);
  if (axis >= 0 && !limits.children.some((each) => faults.damage.nodes.has(each))) {
    faults.report.add(
      "out-of-range",
      limits.source,
      `about ${"xyz"[axis]}, <min> is ${min[axis]} and <max> only ${max[axis]}; swap them`,
    );
  }
  return { orientation: combine(combine(orientation, min, Math.max), max, Math.min), limits: { min, max } };
}
