import type { Clip, Floor, Gib, Joint, Part, PuppetFile, Rig, TreeNode, Vector3 } from "@tagcade/model";
import type { Faults } from "../diagnostics/damage.js";
import { place, quote } from "../diagnostics/wording.js";
import { checkRange } from "../expressions/ranges.js";
import type { Pictures } from "../pictures/pictures.js";
import type { BuiltTree } from "../tree/built-tree.js";
import { byName } from "../tree/declared-names.js";
import { child, fieldsOf, IMPORTED, nameOf } from "../tree/nodes.js";
import { defineActor, learningIn } from "./actors.js";
import { type Addresses, createAddresses } from "./addresses.js";
import { clipsOf, defineClip } from "./clips.js";
import { attach, defineGib, type Mount } from "./gibs.js";
import { type Imported, importedJoints, shareImported, stemOf } from "./imported.js";
import { numberParts } from "./numbering.js";
import { checkSpelling, combine, nameIn, vectorIn } from "./properties.js";

export interface DefinedRig {
  readonly rig: Rig;
  readonly floors: readonly Floor[];
  readonly addresses: Addresses;
  readonly references: References;
}

/** What a rig names for drawing in depth. */
export interface References {
  /** Each `<mesh>`, with the index of its gib, and where that has its origin. */
  readonly meshes: { readonly node: TreeNode; readonly gib: number; readonly corner: Vector3 }[];
  /** Each `<material>`, with the index of its floor. */
  readonly materials: { readonly node: TreeNode; readonly floor: number }[];
  readonly puppets: { readonly file: PuppetFile; readonly part: number }[];
}

/** What a tree keeps beside its nodes. */
export type Makers = Pick<BuiltTree, "pluginOf" | "imports">;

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
  { pluginOf, imports }: Makers,
  faults: Faults,
): DefinedRig {
  const { report, damage } = faults;
  const parts: Part[] = [];
  const gibs: Gib[] = [];
  const floors: Floor[] = [];
  /** By the gib's children, which the includes of one file share. */
  const mounts = new Map<readonly TreeNode[], Mount & { readonly index: number }>();
  const actors: [node: TreeNode, part: Part & { value: unknown }][] = [];
  const clips: Clip[] = [];
  const imported = new Map<PuppetFile, Imported>();
  /** The puppets that hold a `<clip>`, by their indexes. */
  const moving = new Map<number, TreeNode>();
  const references: References = { meshes: [], materials: [], puppets: [] };
  let damaged = false;

  function mountOf(node: TreeNode): Mount & { readonly index: number } {
    let mount = mounts.get(node.children);
    if (!mount) {
      mount = { ...defineGib(node, pictures, faults), index: gibs.length };
      const mesh = child(node, "mesh");
      if (mesh?.type === "reference") references.meshes.push({ node: mesh, gib: gibs.length, corner: mount.corner });
      gibs.push(mount.gib);
      mounts.set(node.children, mount);
    }
    return mount;
  }

  function giveClips(puppet: number, more: readonly number[]): void {
    const part = parts[puppet];
    if (part?.kind === "puppet" && more.length > 0)
      parts[puppet] = { ...part, clips: [...(part.clips ?? []), ...more] };
  }

  function addImported({ value, source }: TreeNode, puppet: number): void {
    const file = imports.get("puppet", String(value)) as PuppetFile;
    const shared = imported.get(file) ?? shareImported(file, gibs, clips);
    imported.set(file, shared);
    giveClips(puppet, shared.clips);
    for (const joint of importedJoints(file, shared, puppet, source)) parts.push(joint);
    references.puppets.push({ file, part: puppet });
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
      const material = child(node, "material");
      if (material?.type === "reference") references.materials.push({ node: material, floor: floors.length });
      floors.push({
        part: parent,
        p1: vectorIn(node, "p1", faults),
        p2: vectorIn(node, "p2", faults),
        ...(color && { color }),
      });
    } else if (type === "world" || type === "puppet" || type === "joint") {
      const content = children.find((each) => each.type === IMPORTED);
      const name = parent < 0 ? undefined : (nameIn(node, faults) ?? (content && stemOf(String(content.value))));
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
        ...(type === "puppet" && sizeOf(node, content !== undefined, faults)),
        source,
      });
      if (content) addImported(content, index);
      if (type === "puppet" && children.some((each) => each.type === "clip")) moving.set(index, node);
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

  /** By a puppet's children, which the includes of one file share. */
  const written = new Map<readonly TreeNode[], number[]>();
  for (const [puppet, { children }] of moving) {
    const define = (): number[] =>
      [
        ...byName(
          children.filter(({ type }) => type === "clip"),
          "clip",
          report,
        ).values(),
      ].map((node) => clips.push(defineClip(node, puppet, addresses, faults)) - 1);
    written.set(children, written.get(children) ?? define());
    giveClips(puppet, written.get(children) ?? []);
  }
  const moved = actors.map(([node, part]) => puppetOf(node, part.parent));
  actors.forEach(([node], actor) => {
    const puppet = moved[actor] ?? -1;
    for (const [name, step] of learningIn(node)) {
      const rival = clipsOf(parts[puppet], clips).find((clip) => clip.name === name);
      const message = `the puppet at ${place(parts[puppet]?.source ?? step.source)} has a clip ${quote(name)} already`;
      if (rival && !rival.isLearnt) report.add("duplicate-name", step.source, message, name);
      if (!rival) giveClips(puppet, [clips.push({ name, end: "stop", seconds: 0, tracks: [], isLearnt: true }) - 1]);
    }
  });
  actors.forEach(([node, part], actor) => {
    const puppet = moved[actor] ?? -1;
    const known = puppet < 0 || damaged ? undefined : clipsOf(parts[puppet], clips);
    part.value = defineActor(node, puppet, known, addresses, faults);
  });
  return { rig: { parts, gibs, ...(clips.length > 0 && { clips }) }, floors, addresses, references };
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

/** The `scale` of a puppet, which only an imported one may have. */
function sizeOf(puppet: TreeNode, isImported: boolean, { report, damage }: Faults): Pick<Joint, "size"> {
  const node = puppet.children.find(({ type }) => type === "puppet-scale");
  if (!node || damage.nodes.has(node) || damage.nodes.has(puppet)) return {};
  const advice = "only a puppet from a glTF or BVH file has a scale of its own; in a game, give it to the object";
  if (!isImported) report.add("conflicting-parts", node.source, advice);
  const scale = checkRange(node.value as number, node, report) as number;
  return scale === 1 ? {} : { size: [scale, scale, scale] };
}
