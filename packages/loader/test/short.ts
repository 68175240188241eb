import { expect } from "vitest";
import { faults } from "./loading.js";

export const BOX = '<rectangle width="10" height="10"/>';

/** Its parts start on line 3. */
export const short = (...parts: string[]) =>
  `<tagcade>\n<window name="t" width="200" height="200"/>\n${parts.join("\n")}\n</tagcade>`;

/** A definition without its places. */
export const plain = (definition: unknown) =>
  JSON.parse(JSON.stringify(definition, (key, value) => (key === "source" ? undefined : value)));

/** The game must have one error, at the ‸. */
export async function expectOneError(marked: string, code: string, words: string, options = {}) {
  const lines = short(marked).split("‸")[0].split("\n");
  const place = { line: lines.length, column: lines[lines.length - 1].length + 1 };
  const found = await faults(short(marked).replace("‸", ""), options);
  expect(found).toMatchObject([{ ...place, code, message: expect.stringContaining(words) }]);
}
