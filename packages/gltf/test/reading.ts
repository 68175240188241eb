import gltf from "../src/index.js";

/** What a reader means to throw. */
export class Refusal extends Error {}

export const bytesOf = (data: string | Uint8Array): Uint8Array =>
  typeof data === "string" ? new TextEncoder().encode(data) : data;

/** Only its signature is looked at. */
export const PNG = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 1, 2, 3, 4);

export const seeded = (seed: number) => (below: number) => {
  seed = (seed * 48271) % 2147483647;
  return seed % below;
};

const readerOf =
  (gives: string, ending: string) =>
  async (data: string | Uint8Array, beside: Record<string, string | Uint8Array> = {}, limits = {}) => {
    const warnings: string[] = [];
    const fail = (message: string): never => {
      throw new Refusal(message);
    };
    const reader = gltf.readers.find((each) => each.gives === gives && each.endings.includes(ending));
    const result = await reader.read({
      file: `test${ending}`,
      bytes: bytesOf(data),
      limits: { fileBytes: 2 ** 20, nodes: 2e6, ...limits },
      async open(path, from) {
        const file = from.replace(/[^/]*$/, "") + path;
        return Object.hasOwn(beside, file) ? { file, bytes: bytesOf(beside[file]) } : fail(`there is no ${file}`);
      },
      warn: (message) => warnings.push(message),
      fail,
    });
    return { ...result, warnings };
  };

export const readPuppet = readerOf("puppet", ".glb");
export const readMesh = readerOf("mesh", ".glb");
export const readObj = readerOf("mesh", ".obj");

export function isAllFinite(value: unknown): boolean {
  return typeof value === "number"
    ? Number.isFinite(value)
    : typeof value !== "object" || Object.values(value).every(isAllFinite);
}
