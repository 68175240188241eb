import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { markControls } from "@tagcade/model";
import { Failure, UsageError } from "../errors/failure.js";
import { installed } from "../files/installed.js";
import { writeNew } from "../files/write-whole.js";
import { print } from "../output/print.js";
import type { Arguments } from "../usage/command.js";

export default async function create({ operand }: Arguments): Promise<number> {
  const path = /\.xml$/i.test(operand) ? operand : `${operand}.xml`;
  const name = basename(path).slice(0, -".xml".length);
  if (/^[.\s]*$/.test(name) || markControls(operand) !== operand) {
    throw new UsageError(`"${operand}" cannot name a game; try one such as "mygame"`);
  }
  const title = name.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
  const game = readFileSync(installed("assets/starter.xml"), "utf8").replace(
    'name="Starfall"',
    () => `name="${title}"`,
  );
  if (!writeNew(path, game)) throw new Failure(`${path} already exists`, "Nothing was changed. Choose another name.");

  const [, schemaName = ""] = /noNamespaceSchemaLocation="(.*?)"/.exec(game) ?? [];
  const schema = join(dirname(path), schemaName);
  const wroteSchema = writeNew(schema, readFileSync(installed(`assets/${schemaName}`)));
  await print(`Wrote ${path}${wroteSchema ? `, and ${schema} for your editor's completion` : ""}.`);
  await print(`Play it, and see each change as you save:\n\n  tagcade play ${forShell(path)} --watch`);
  return 0;
}

function forShell(path: string): string {
  const operand = path.startsWith("-") ? `./${path}` : path;
  if (/^[\p{L}\p{N}_./-]+$/u.test(operand)) return operand;
  return process.platform === "win32" ? `"${operand}"` : `'${operand.replaceAll("'", "'\\''")}'`;
}
