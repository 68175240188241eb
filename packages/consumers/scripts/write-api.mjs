// Makes api/ agree with the packages as they were last built.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { apiReports } from "./api-reports.mjs";

const folder = new URL("../api/", import.meta.url);
const reports = apiReports();
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder);
for (const [name, report] of reports) writeFileSync(new URL(name, folder), report);
