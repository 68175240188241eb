/** How many terminal cells a text takes, as `play` would draw it. */
export function cellWidth(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  // Its Unicode tables take longer to load than a game does, so they wait for a text that needs them.
  const terminal: typeof import("@tagcade/renderer-terminal") = require("@tagcade/renderer-terminal");
  return terminal.cellWidth(text);
}
