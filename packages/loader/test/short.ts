export const BOX = '<rectangle width="10" height="10"/>';

/** Its parts start on line 3. */
export const short = (...parts: string[]) =>
  `<tagcade>\n<window name="t" width="200" height="200"/>\n${parts.join("\n")}\n</tagcade>`;

/** A definition without its places. */
export const plain = (definition: unknown) =>
  JSON.parse(JSON.stringify(definition, (key, value) => (key === "source" ? undefined : value)));
