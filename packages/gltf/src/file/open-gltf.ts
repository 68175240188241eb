import type { ReadContext } from "@tagcade/model";
import { type Accessor, readAccessors, type View } from "./accessors.js";
import { createBudget, type Spend } from "./budget.js";
import { openContainer } from "./container.js";
import type { Entry } from "./entry.js";
import { readUri } from "./resources.js";
import { quote } from "./text.js";

/** A glTF file whose buffers have been unpacked. */
export interface Gltf {
  readonly root: Entry;
  readonly views: readonly View[];
  readonly accessors: readonly Accessor[];
  readonly spend: Spend;
}

const EXTENSIONS = ["KHR_materials_unlit", "KHR_mesh_quantization", "KHR_texture_transform"];

function checkNeeds(root: Entry): void {
  if (!root.has("asset")) root.fail('is no glTF, since it has no "asset"');
  const version = root.part("asset").text("version");
  if (!/^2(?:\.|$)/.test(version)) root.fail(`is glTF ${quote(version)}, and only glTF 2 is read`);
  const unread = root.texts("extensionsRequired").filter((name) => !EXTENSIONS.includes(name));
  const names = unread.slice(0, 10).map(quote).join(" and ");
  if (unread.length === 1) root.fail(`requires the extension ${names}, which is not read; export it without that`);
  if (unread.length > 1) root.fail(`requires the extensions ${names}, which are not read; export it without those`);
}

async function readViews(root: Entry, binary?: Uint8Array): Promise<View[]> {
  const buffers = root.list("buffers", "buffer");
  const contents = new Map<Entry, Uint8Array>();
  const views: View[] = [];
  for (const entry of root.list("bufferViews", "buffer view")) {
    const buffer = entry.link("buffer", buffers);
    const own = buffer.index === 0 && !buffer.has("uri") ? binary : undefined;
    const bytes = contents.get(buffer) ?? own ?? (await readUri(buffer));
    contents.set(buffer, bytes);
    const [start, declared] = [entry.whole("byteOffset", 0), buffer.whole("byteLength", 0)];
    const end = start + entry.whole("byteLength");
    if (end > bytes.length && declared > bytes.length) {
      const uri = buffer.text("uri", "data:");
      const named = uri.startsWith("data:") ? "" : `in ${quote(uri)} `;
      buffer.fail(`${named}is cut short: it has ${bytes.length} of its ${declared} bytes`);
    }
    if (end > bytes.length) entry.fail(`needs ${end} bytes of ${buffer.place}, which has ${bytes.length}`);
    views.push({ entry, bytes: bytes.subarray(start, end), stride: entry.whole("byteStride", 0) || undefined });
  }
  return views;
}

export async function openGltf(context: ReadContext): Promise<Gltf> {
  const { root, binary } = openContainer(context);
  checkNeeds(root);
  const views = await readViews(root, binary);
  const accessors = await readAccessors(root, views, createBudget(context));
  return { root, views, accessors, spend: createBudget(context) };
}

/** The accessor that `key` of `owner` leads to. If any widths are given, it must have one of them. */
export function accessorOf({ accessors }: Gltf, owner: Entry, key: string, ...widths: number[]): Accessor {
  const accessor = owner.link(key, accessors);
  if (widths.length === 0 || widths.includes(accessor.width)) return accessor;
  return accessor.entry.fail(
    `has elements of ${accessor.width} numbers, but "${key}" of ${owner.place} needs ${widths.join(" or ")}`,
  );
}

/** A copy of what an accessor's numbers stand for, which may not be finite. */
export function copyOf({ spend }: Gltf, { entry, stored, unit }: Accessor): Float32Array {
  spend(stored.length, entry.place);
  const floats = new Float32Array(stored);
  return unit ? floats.map((value) => Math.max(value / unit, -1)) : floats;
}

/** The same, where they must be finite. */
export function floatsOf(file: Gltf, accessor: Accessor): Float32Array {
  const floats = copyOf(file, accessor);
  const at = floats.findIndex((value) => !Number.isFinite(value));
  return at < 0 ? floats : accessor.entry.fail(`has ${floats[at]} in element ${Math.floor(at / accessor.width)}`);
}
