/** Given by `loadProgram`. */
declare const importModule: (url: string) => Promise<unknown>;

/**
 * Stands for libxml2-wasm in the program. That needs a real `import()`, which a `Script` cannot make. Importing a
 * module that exports `then` gives whatever `then` gives.
 */
export function then(resolve: (library: unknown) => void, reject: (error: unknown) => void): void {
  importModule("libxml2.mjs").then(resolve, reject);
}
