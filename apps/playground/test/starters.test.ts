import { readdirSync, readFileSync } from "node:fs";
import { explore } from "@tagcade/explore";
import { expect, test } from "vitest";
import { formatFile, loadProject } from "../src/loading/load.js";
import { appending } from "../src/text/edits.js";
import { tagsOf } from "../src/text/tags.js";
import { projectFrom } from "../src/welcome/starters.js";
import { hostOf, STEPS, TOUR_START } from "../src/welcome/tour.js";
import { applied } from "./typed.js";

const FOLDER = new URL("../starters/", import.meta.url);

async function canBeWon({ definition }) {
  const { states } = await explore(definition, { reach: "won", steps: 1_000_000 });
  return states.find(({ name }) => name === "won").reached;
}

test.for(readdirSync(FOLDER))(
  "the starter %s loads under any name, is formatted, and can be won if it has a win",
  async (file) => {
    const project = projectFrom(readFileSync(new URL(file, FOLDER), "utf8"), 'Tom & "Jerry" $&');
    const { diagnostics, loaded } = await loadProject(project, []);
    expect([project.main, diagnostics]).toEqual([file.replace(/^\w+/, "tom-jerry"), []]);
    expect(loaded.definition.window?.name ?? loaded.definition.name).toBe('Tom & "Jerry" $&');
    const plain = projectFrom(readFileSync(new URL(file, FOLDER), "utf8"), "Plain");
    expect(await formatFile(plain, plain.main, [])).toBe(plain.files.get(plain.main));
    if (loaded.definition.states?.length > 1) expect(await canBeWon(loaded)).toBe(true);
  },
);

test("each step of the tour is done by its own edit alone, and gives a game with no problem, and the last can be won", async () => {
  let project = projectFrom(TOUR_START, "Tour");
  for (const { adds } of STEPS.filter((step) => step.adds)) {
    const before = tagsOf(project, project.main, []);
    project = applied(project, [appending(hostOf(before, adds.into), adds.lines)]);
    expect([before, tagsOf(project, project.main, [])].map(({ all }) => all.some(adds.is))).toEqual([false, true]);
    expect((await loadProject(project, [])).diagnostics).toEqual([]);
  }
  expect(await canBeWon((await loadProject(project, [])).loaded)).toBe(true);
});
