import { type GLTF, Logger, WebIO } from "@gltf-transform/core";
import type { Spend } from "./budget.js";
import type { Entry } from "./entry.js";

/** A buffer view. */
export interface View {
  readonly entry: Entry;
  readonly bytes: Uint8Array;
  readonly stride?: number;
}

/** An accessor's numbers as they are stored: `width` for each of `count` elements. */
export interface Accessor {
  readonly entry: Entry;
  readonly count: number;
  readonly width: number;
  readonly stored: ArrayLike<number>;
  /** What stands for 1, if they are normalised whole numbers. */
  readonly unit?: number;
}

const WIDTHS = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT2: 4, MAT3: 9, MAT4: 16 };
const INDEX_BYTES = { 5121: 1, 5123: 2, 5125: 4 };
const BYTES = { ...INDEX_BYTES, 5120: 1, 5122: 2, 5126: 4 };
const UNITS: Readonly<Record<number, number>> = { 5120: 127, 5121: 255, 5122: 32767, 5123: 65535 };

/** Where `count` elements of `size` bytes lie, once they are known to fit there. */
function locate(
  entry: Entry,
  views: readonly View[],
  count: number,
  size: number,
): { bufferView: number; byteOffset: number } {
  const { entry: view, bytes, stride = size } = entry.link("bufferView", views);
  const byteOffset = entry.whole("byteOffset", 0);
  if (stride < size) entry.fail(`has elements of ${size} bytes, but those of ${view.place} are ${stride} apart`);
  const end = byteOffset + (count && (count - 1) * stride + size);
  if (end > bytes.length) entry.fail(`needs ${end} bytes of ${view.place}, which has ${bytes.length}`);
  return { bufferView: view.index, byteOffset };
}

/** An accessor as the library may safely be given it, since that checks nothing before it allocates. */
function guard(entry: Entry, views: readonly View[], spend: Spend): GLTF.IAccessor {
  const [count, width] = [entry.whole("count"), entry.choice("type", WIDTHS)];
  const size = width * entry.choice("componentType", BYTES);
  const plain = {
    count,
    type: entry.text("type"),
    componentType: entry.whole("componentType"),
    ...(entry.has("bufferView") && locate(entry, views, count, size)),
  } as GLTF.IAccessor;
  spend(count * width, entry.place);
  if (!entry.has("sparse")) return plain;
  const sparse = entry.part("sparse");
  const [changes, indices] = [sparse.whole("count"), sparse.part("indices")];
  if (changes > count) entry.fail(`has ${changes} sparse values for ${count} elements`);
  return {
    ...plain,
    sparse: {
      count: changes,
      indices: {
        ...locate(indices, views, changes, indices.choice("componentType", INDEX_BYTES)),
        componentType: indices.whole("componentType") as GLTF.AccessorComponentType,
      },
      values: locate(sparse.part("values"), views, changes, size),
    },
  };
}

/** Has the library unpack every accessor, be it interleaved or sparse. It is given bytes and no address, so it fetches nothing. */
export async function readAccessors(root: Entry, views: readonly View[], spend: Spend): Promise<Accessor[]> {
  const entries = root.list("accessors", "accessor");
  const accessors = entries.map((entry) => guard(entry, views, spend));
  const sparseIndices = accessors.flatMap(({ sparse }) =>
    sparse ? { ...sparse.indices, count: sparse.count, type: "SCALAR" as const } : [],
  );
  const document = await new WebIO().setLogger(new Logger(Logger.Verbosity.SILENT)).readJSON({
    json: {
      asset: { version: "2.0" },
      buffers: views.map(({ bytes }, index) => ({ uri: `view${index}`, byteLength: bytes.length })),
      bufferViews: views.map(({ bytes, stride }, buffer) => ({ buffer, byteLength: bytes.length, byteStride: stride })),
      accessors: [...accessors, ...sparseIndices],
    },
    resources: Object.fromEntries(views.map(({ bytes }, index) => [`view${index}`, bytes as Uint8Array<ArrayBuffer>])),
  });
  const arrays = document
    .getRoot()
    .listAccessors()
    .map((accessor): ArrayLike<number> & Iterable<number> => accessor.getArray() ?? []);
  let nextIndices = entries.length;
  return entries.map((entry, index) => {
    const { count, componentType, sparse } = accessors[index];
    for (const changed of sparse ? arrays[nextIndices++] : [])
      if (changed >= count) entry.fail(`has a sparse value for element ${changed}, of ${count}`);
    const unit = entry.flag("normalized") ? UNITS[componentType] : undefined;
    return { entry, count, width: entry.choice("type", WIDTHS), stored: arrays[index], unit };
  });
}
