// Makes the modules that `src/shipped.d.ts` describes, from the list of shipped games.

import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { LoadError } from "@tagcade/loader";
import { loadGameFile, loadWorldFile } from "@tagcade/loader/node";
import { readers } from "@tagcade/readers";
import type { Plugin } from "vite";
import type { Content } from "../src/project/project.js";
import { type StoredProject, store } from "../src/project/stored.js";

interface Listed {
  readonly name: string;
  readonly file: string;
  readonly description: string;
  readonly plugins?: readonly string[];
}

const LIST = createRequire(import.meta.url).resolve("@tagcade/games/games.json");
const FOLDER = dirname(LIST);
const PICTURES = fileURLToPath(new URL("../../../docs/images/gallery", import.meta.url));
const PREFIX = "\0shipped:";

const quote = JSON.stringify;
const isWorld = (file: string): boolean => !file.endsWith(".xml");

export function shipped(): Plugin {
  const list: Listed[] = JSON.parse(readFileSync(LIST, "utf8"));
  return {
    name: "shipped",
    resolveId: (id) => (id.startsWith("shipped:") ? `\0${id}` : undefined),
    async load(id) {
      if (id === `${PREFIX}examples`) return `export default [${list.map(exampleEntry)}];`;
      if (id === `${PREFIX}plugins`) {
        const paths = new Set(list.flatMap(({ plugins = [] }) => plugins));
        return `export default new Map([${[...paths].map(pluginEntry)}]);`;
      }
      if (id === `${PREFIX}pictures`) return picturesModule(list);
      const listed = list.find(({ name }) => id === `${PREFIX}example/${name}`);
      return listed && `export default ${quote(await projectOf(listed))};`;
    },
  };
}

function exampleEntry({ name, file, description }: Listed): string {
  const fields = quote({ name, description, kind: isWorld(file) ? "world" : "game" });
  return `{ ...${fields}, open: () => import(${quote(`shipped:example/${name}`)}) }`;
}

function picturesModule(list: readonly Listed[]): string {
  const imports = list.map(({ name }, at) => `import picture${at} from ${quote(join(PICTURES, `${name}.png`))};`);
  return `${imports.join("")} export default {${list.map(({ name }, at) => `${quote(name)}: picture${at}`)}};`;
}

function pluginEntry(path: string): string {
  const file = join(FOLDER, path);
  return `[${quote(path)}, { module: () => import(${quote(file)}), text: () => import(${quote(`${file}?raw`)}) }]`;
}

/** An example is whatever the loader reads for it. One with a fault is offered too, and shows its diagnostics. */
async function projectOf({ file, plugins: paths = [] }: Listed): Promise<StoredProject> {
  const plugins = await Promise.all(
    paths.map(async (path) => (await import(pathToFileURL(join(FOLDER, path)).href)).default),
  );
  const load = isWorld(file) ? loadWorldFile : loadGameFile;
  const { files, sources } = await load(join(FOLDER, file), { plugins: [readers, ...plugins] }).catch(
    (error: unknown) => {
      if (error instanceof LoadError) return error;
      throw error;
    },
  );
  const contents = files
    .filter((path) => existsSync(path))
    .map((path): [string, Content] => [
      relative(FOLDER, path).replaceAll("\\", "/"),
      sources.get(path) ?? readFileSync(path),
    ]);
  return store({ main: file, files: new Map(contents), plugins: paths });
}
