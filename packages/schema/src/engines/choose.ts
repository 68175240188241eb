import type { Engine } from "./engine.js";
import { loadNative } from "./native.js";
import { loadWasm } from "./wasm.js";

let native: Promise<Engine> | undefined;
let wasm: Promise<Engine> | undefined;

/** The engine of that name, or the best one there is. Each is loaded once, when first wanted. */
export async function chooseEngine(xsd: string, name?: "native" | "wasm"): Promise<Engine> {
  if (name !== "wasm") {
    native ??= loadNative(xsd);
    try {
      return await native;
    } catch (cause) {
      if (name === "native") throw new Error("The native engine needs libxmljs2, which did not load.", { cause });
    }
  }
  wasm ??= loadWasm(xsd);
  return wasm;
}
