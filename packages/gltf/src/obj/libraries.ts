import type { Material, OpenedFile, ReadContext, Texture, Vector3 } from "@tagcade/model";
import { isSound } from "../file/entry.js";
import { readImage } from "../file/resources.js";
import { quote } from "../file/text.js";
import { linearOf } from "./srgb.js";
import { type Statement, statementsOf } from "./statements.js";

/** One `newmtl`: its statements by their keywords, and the file that it is in. */
interface Recipe {
  readonly file: string;
  readonly statements: Map<string, Statement>;
}

/** The options that may stand before a texture's path. */
const OPTION =
  /^-(?:(?:[ost]|mm|bm|boost|texres)(?:\s+[-+]?[\d.]+(?=\s)){1,3}|(?:blend[uv]|cc|clamp|imfchan|type)\s+\S+)\s+/;

const slashed = (path: string): string => path.replace(/\\+/g, "/");

/** The files of one `mtllib`, which is one name with spaces or else several names. */
async function openAll(names: string, context: ReadContext): Promise<OpenedFile[]> {
  const open = (path: string): Promise<OpenedFile | undefined> =>
    context.open(slashed(path), context.file).catch(() => undefined);
  const whole = await open(names);
  if (whole) return [whole];
  const files: OpenedFile[] = [];
  for (const name of new Set(names.split(/(?<=\.mtl)\s+/i))) {
    const found = name === names ? undefined : await open(name);
    if (found) files.push(found);
    else context.warn(`${quote(name)} cannot be read; its materials are left out`);
  }
  return files;
}

/** Gives the material of each name. One that no library has is plain white, and a value that is no number is passed over. */
export async function readLibraries(
  libraries: Iterable<string>,
  context: ReadContext,
): Promise<(name: string) => Promise<Material<Uint8Array>>> {
  const recipes = new Map<string, Recipe>();
  const images = new Map<string, Uint8Array | undefined>();
  const files = new Map<string, OpenedFile>();
  for (const names of libraries) for (const opened of await openAll(names, context)) files.set(opened.file, opened);
  for (const opened of files.values()) {
    let statements = new Map<string, Statement>();
    for (const statement of statementsOf(opened, context)) {
      if (statement.keyword === "newmtl") {
        statements = new Map();
        recipes.set(statement.rest, { file: opened.file, statements });
      } else statements.set(statement.keyword, statement);
    }
  }

  async function textureOf(recipe: Recipe | undefined, keyword: string): Promise<Texture<Uint8Array> | undefined> {
    const given = recipe?.statements.get(keyword)?.rest;
    if (!recipe || !given) return undefined;
    let path = given;
    while (OPTION.test(path)) path = path.replace(OPTION, "");
    const key = `${recipe.file}\n${path}`;
    if (!images.has(key))
      images.set(key, await readImage(context, quote(path), () => context.open(slashed(path), recipe.file)));
    const image = images.get(key);
    return image && { image, ...(/-clamp\s+on\s/.test(given) && { wraps: ["clamp", "clamp"] }) };
  }

  return async (name) => {
    const recipe = recipes.get(name);
    const numbers = (keyword: string): number[] =>
      recipe?.statements.get(keyword)?.words.map(Number).filter(isSound) ?? [];
    const share = (keyword: string, fallback: number): number =>
      Math.min(Math.max(numbers(keyword)[0] ?? fallback, 0), 1);
    function color(keyword: string, fallback: number): Vector3 {
      const [red = fallback, green = red, blue = red] = numbers(keyword).map(linearOf);
      return [red, green, blue];
    }
    const [alpha, emissive] = [share("d", 1 - share("tr", 0)), color("ke", 0)];
    const texture = await textureOf(recipe, "map_kd");
    const normalTexture = await textureOf(recipe, "norm");
    const emissiveTexture = await textureOf(recipe, "map_ke");
    const shine = Math.max(numbers("ns")[0] ?? 0, 0);
    return {
      color: [...color("kd", 1), alpha],
      metalness: share("pm", 0),
      // The roughness whose highlight is as wide as that of a Phong exponent.
      roughness: share("pr", Math.sqrt(Math.sqrt(2 / (shine + 2)))),
      ...(texture && { texture }),
      ...(normalTexture && { normalTexture }),
      ...(emissiveTexture && { emissiveTexture }),
      ...(emissive.some(Boolean) && { emissive }),
      ...((alpha < 1 || recipe?.statements.has("map_d")) && { alpha: "blend" }),
    };
  };
}
