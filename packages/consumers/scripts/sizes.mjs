// Prints the sizes in docs/packages.md, of the packages as they were last built.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { loadGameFile } from "@tagcade/loader/node";
import { pageOf } from "@tagcade/player";
import { browserBundle, gzippedSize } from "./browser-bundle.mjs";
import { PUBLISHED, ROOT } from "./published.mjs";

const kB = (bytes) => Number((bytes / 1000).toFixed(1));
const rows = {};
for (const { folder, manifest } of PUBLISHED) {
  const [{ size }] = JSON.parse(execFileSync("npm", ["pack", "--dry-run", "--json"], { cwd: folder }));
  const bundle = manifest.exports && (await browserBundle(manifest.name, folder));
  const inPage = bundle && { bundle: kB(gzippedSize(bundle.atOnce)), "on demand": kB(gzippedSize(bundle.onDemand)) };
  rows[manifest.name] = { ...inPage, tarball: kB(size) };
}
console.table(rows);

const { definition } = await loadGameFile(join(ROOT, "games/frogger.xml"));
const page = pageOf(definition);
console.log(`Frogger, exported: ${kB(Buffer.byteLength(page))} kB, or ${kB(gzipSync(page).length)} gzipped`);
