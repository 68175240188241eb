import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { markControls } from "@tagcade/model";
import { print } from "../output/print.js";
import { installed } from "./installed.js";
import { writeNew } from "./write-whole.js";

const SCHEMA = "tagcade-short.xsd";

/** A converted game's hint names the other schema. Where the old one lies beside the game, that one is put there too. */
export async function supplySchema(game: string, content: Uint8Array): Promise<void> {
  const isHinted = /(?:SchemaLocation|href)=["'](?:\.\/)?tagcade-short\.xsd["']/.test(
    new TextDecoder().decode(content),
  );
  if (!isHinted || !existsSync(join(dirname(game), "tagcade.xsd"))) return;
  const path = join(dirname(game), SCHEMA);
  if (writeNew(path, readFileSync(installed(`assets/${SCHEMA}`))))
    await print(markControls(`${path}: written, for your editor`));
}
