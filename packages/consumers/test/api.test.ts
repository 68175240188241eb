// The second promise: the public API changes only on purpose.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { apiReports } from "../scripts/api-reports.mjs";

const folder = new URL("../api/", import.meta.url);
const ADVICE = 'If the change is meant, run "pnpm api" and add a changeset';

test("each built entry has the API that its committed report gives", () => {
  const reports = apiReports();
  expect(readdirSync(folder), ADVICE).toEqual([...reports.keys()].sort());
  for (const [name, report] of reports) {
    const exported = [...report.matchAll(/^export \{ (\w+) \}/gm)].map(([, type]) => type);
    const borrowed = [...report.matchAll(/^import (?:type )?\{ (\w+) \} from '@tagcade/gm)].map(([, type]) => type);
    const missing = borrowed.filter((type) => !exported.includes(type));
    expect.soft(missing, `${name} uses these types, and must export them`).toEqual([]);
    expect.soft(report, `${name}. ${ADVICE}`).toBe(readFileSync(new URL(name, folder), "utf8"));
  }
}, 180_000);
