import { expect, test } from "vitest";
import { formatDiagnostic } from "../src/index.js";

const fault = { severity: "error", code: "odd", message: "no \u001b[2J", file: "a.xml", line: 12, column: 5 } as const;

test("a diagnostic quotes its line under a caret, with control characters as marks", () => {
  expect(formatDiagnostic(fault, { line: "\t<x>\u0007</x>" })).toBe(
    "a.xml:12:5: error: no ␛[2J [odd]\n  12 |   <x>␇</x>\n     |      ^",
  );
});

test("a long line is cut to the part around the fault", () => {
  const [, line, caret] = formatDiagnostic(
    { ...fault, column: 5001 },
    { line: `${"a".repeat(5000)}!${"b".repeat(5000)}` },
  ).split("\n");
  expect(line.length).toBeLessThan(140);
  expect(line[caret.indexOf("^")]).toBe("!");
});
