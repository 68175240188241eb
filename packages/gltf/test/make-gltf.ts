import { bytesOf, seeded } from "./reading.js";

const COMPONENTS = {
  Int8Array: 5120,
  Uint8Array: 5121,
  Int16Array: 5122,
  Uint16Array: 5123,
  Uint32Array: 5125,
  Float32Array: 5126,
};

export const TRIANGLE = [0, 0, 0, 1, 0, 0, 0, 1, 0];

const padded = (bytes: Uint8Array, fill = 0) => Buffer.concat([bytes, Buffer.alloc(-bytes.length & 3, fill)]);
const words = (...values: number[]) => new Uint8Array(Uint32Array.from(values).buffer);

/** A file in the making, whose `json` a test may change at will. Its scene is node 0. */
export function makeGltf(nodes: object[] = [{}]) {
  const json = {
    asset: { version: "2.0" },
    scenes: [{ nodes: [0] }],
    nodes,
    bufferViews: [],
    accessors: [],
    meshes: [],
    animations: [],
  };
  let binary = Buffer.alloc(0);
  function view(array: ArrayBufferView, more = {}): number {
    const byteOffset = binary.length;
    binary = Buffer.concat([binary, padded(new Uint8Array(array.buffer))]);
    return json.bufferViews.push({ buffer: 0, byteOffset, byteLength: array.byteLength, ...more }) - 1;
  }
  function accessor(type: string, values, more = {}): number {
    const array = Array.isArray(values) ? Float32Array.from(values) : values;
    const count = array.length / ({ SCALAR: 1, MAT4: 16 }[type] ?? Number(type[3]));
    return (
      json.accessors.push({
        type,
        count,
        componentType: COMPONENTS[array.constructor.name],
        bufferView: view(array),
        ...more,
      }) - 1
    );
  }
  const textWith = (uri?: string) => JSON.stringify({ buffers: [{ byteLength: binary.length, uri }], ...json });
  return {
    json,
    view,
    accessor,
    binary: () => new Uint8Array(binary),
    /** Adds a mesh of one primitive. */
    mesh(positions = TRIANGLE, attributes = {}, more = {}): number {
      const POSITION = accessor("VEC3", positions, { min: [-9, -9, -9], max: [9, 9, 9] });
      return json.meshes.push({ primitives: [{ attributes: { POSITION, ...attributes }, ...more }] }) - 1;
    },
    /** Adds a channel to the first animation. */
    channel(node: number, path: string, times: number[], values, interpolation?: string): void {
      json.animations[0] ??= { channels: [], samplers: [] };
      const [{ channels, samplers }] = json.animations;
      const type = { rotation: "VEC4", weights: "SCALAR" }[path] ?? "VEC3";
      const output = accessor(type, values, { normalized: !Array.isArray(values) });
      channels.push({
        target: { node, path },
        sampler: samplers.push({ input: accessor("SCALAR", times), output, interpolation }) - 1,
      });
    },
    gltf: (uri = `data:application/octet-stream;base64,${binary.toString("base64")}`) => textWith(uri),
    glb(): Uint8Array<ArrayBuffer> {
      const text = padded(bytesOf(textWith()), 32);
      const head = words(0x46546c67, 2, 28 + text.length + binary.length, text.length, 0x4e4f534a);
      return new Uint8Array(Buffer.concat([head, text, words(binary.length, 0x004e4942), binary]));
    },
  };
}

/** A tree of nodes with uneven and mirrored sizes, each kind of key, a rigid mesh and a skin. */
export function makeFigure(seed: number) {
  const random = seeded(seed * 7919);
  const numbers = (length: number) => Array.from({ length }, () => (random(4001) - 2000) / 1000);
  const unit = (values: number[]) => values.map((value) => value / Math.hypot(...values));
  const size = () => numbers(3).map((value) => (value < -1 ? -1 : 1) * (0.6 + Math.abs(value) / 2));
  const nodes = Array.from({ length: 9 }, (_, index) => {
    const [[x, y, z, w], scale, translation] = [unit(numbers(4)), size(), numbers(3)];
    const axes = [
      [1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w), 0],
      [2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w), 0],
      [2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y), 0],
    ];
    const matrix = [...axes.flatMap((axis, at) => axis.map((value) => value * scale[at])), ...translation, 1];
    return {
      name: `n${index}`,
      children: [],
      ...(index % 2 ? { matrix } : { translation, rotation: [x, y, z, w], scale }),
    };
  });
  for (let index = 1; index < nodes.length; index++) nodes[random(index)].children.unshift(index);
  const file = makeGltf(nodes);
  for (let node = 0; node < 6; node++) {
    const between = ["LINEAR", "STEP", "CUBICSPLINE"][node % 3];
    const times = [
      [0, 0.13, 0.31],
      [0.11, 0.22, 0.29],
      [0.06, 0.21, 0.21, 0.34],
    ][random(3)];
    const keys = (make) => times.flatMap(() => (between === "CUBICSPLINE" ? [make(), make(), make()].flat() : make()));
    const turns = keys(() => unit(numbers(4)));
    file.channel(
      node,
      "rotation",
      times,
      node === 3 ? Int16Array.from(turns, (value) => Math.round(value * 32767)) : turns,
      between,
    );
    file.channel(
      node,
      "translation",
      times,
      keys(() => numbers(3)),
      between,
    );
  }
  const NORMAL = file.accessor("VEC3", [0, 0, 1, 0, 0, 1, 0, 0, 1]);
  for (const node of [2, 5, 7]) Object.assign(nodes[node], { mesh: file.mesh(TRIANGLE, { NORMAL }) });
  const JOINTS_0 = file.accessor("VEC4", Uint8Array.of(0, 1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0));
  const WEIGHTS_0 = file.accessor("VEC4", [0.2, 0.3, 0, 0, 1, 0, 0, 0, 0.25, 0.75, 0, 0]);
  Object.assign(nodes[8], { mesh: file.mesh(numbers(9), { JOINTS_0, WEIGHTS_0 }), skin: 0 });
  const inverses = seed % 2 && { inverseBindMatrices: file.accessor("MAT4", [...nodes[1].matrix, ...nodes[3].matrix]) };
  Object.assign(file.json, { skins: [{ joints: [4, 1], ...inverses }] });
  return file;
}
