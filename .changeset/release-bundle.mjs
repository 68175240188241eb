// The command line bundles the other packages, so it lists them as devDependencies, and Changesets releases no package
// for one of those. This adds the changeset that releases it whenever something that it bundles is released.
import { readFileSync, writeFileSync } from "node:fs";
import getReleasePlan from "@changesets/get-release-plan";

const { name, devDependencies } = JSON.parse(readFileSync("apps/cli/package.json", "utf8"));
const releases = (await getReleasePlan(process.cwd())).releases.filter(({ type }) => type !== "none");
const bundled = releases.filter((release) => release.name in devDependencies);

if (bundled.length > 0) {
  const type = bundled.every((release) => release.type === "patch") ? "patch" : "minor";
  const versions = bundled.map((release) => `${release.name} ${release.newVersion}`).sort();
  writeFileSync(".changeset/bundled.md", `---\n"${name}": ${type}\n---\n\nBundles ${versions.join(", ")}.\n`);
}
