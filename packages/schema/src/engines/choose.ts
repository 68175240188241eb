import type { Engine } from "./engine.js";
import { loadNative } from "./native.js";
import { loadWasm } from "./wasm.js";

/** By the text of their schema. */
const loaded = new Map<string, { native?: Promise<Engine>; wasm?: Promise<Engine> }>();

/** The engine of that name, or the best one there is. Each is loaded once for a schema, when first wanted. */
export async function chooseEngine(xsd: string, name?: "native" | "wasm"): Promise<Engine> {
  const engines = loaded.get(xsd) ?? {};
  loaded.set(xsd, engines);
  if (name !== "wasm") {
    engines.native ??= loadNative(xsd);
    try {
      return await engines.native;
    } catch (cause) {
      if (name === "native") throw new Error("The native engine needs libxmljs2, which did not load.", { cause });
    }
  }
  engines.wasm ??= loadWasm(xsd);
  return engines.wasm;
}
