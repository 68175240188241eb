import { shippedGames } from "../files/installed.js";
import { printAll } from "../output/print.js";
import { table } from "../output/table.js";

export default async function list(): Promise<number> {
  await printAll(
    table(
      shippedGames().map(({ name, file, description }) => [
        name,
        file.endsWith(".xml") ? "game" : "world",
        description,
      ]),
    ),
  );
  return 0;
}
