// Writes src/text/unicode.ts from the tables of the Node that runs it. Newer tables change the size of some texts, and
// so the replays that hold them: run it only for a release that says so.
import { writeFileSync } from "node:fs";

const CLASSES = {
  MARKS: [/\p{M}/u, "Combining marks, variation selectors among them."],
  FORMATS: [/\p{Cf}/u, "Format characters, such as joiners, direction marks and the tags of a region's flag."],
  PICTOGRAPHS: [/\p{Extended_Pictographic}/u, "Emoji, and the places that are kept for later ones."],
};

function stepsOf(pattern) {
  const steps = [];
  for (let point = 0, last = 0; point <= 0x10ffff; point++) {
    if (pattern.test(String.fromCodePoint(point)) === (steps.length % 2 === 1)) continue;
    steps.push((point - last).toString(36));
    last = point;
  }
  return steps.join(" ");
}

const tables = Object.entries(CLASSES).map(
  ([name, [pattern, comment]]) => `/** ${comment} */\nexport const ${name} =\n  "${stepsOf(pattern)}";\n`,
);
const head = `// Written by write-unicode.mjs, from Unicode ${process.versions.unicode}. Each table gives, in base 36, how many code points lie
// outside the class, then how many inside, and so on.
`;
writeFileSync(new URL("src/text/unicode.ts", import.meta.url), [head, ...tables].join("\n"));
