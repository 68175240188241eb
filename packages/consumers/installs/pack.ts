import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { PUBLISHED } from "../scripts/published.mjs";
import { run } from "./run.js";

/** Packs each package as a release would, once for all the tests. */
export default async function pack({ provide }) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "tagcade-consumers-")));
  const tarballs = {};
  for (const { folder, manifest } of PUBLISHED) {
    tarballs[manifest.name] = join(scratch, `${basename(folder)}.tgz`);
    await run(folder, "pnpm", "pack", "--out", tarballs[manifest.name]);
  }
  provide("scratch", scratch);
  provide("tarballs", tarballs);
  return () => rmSync(scratch, { recursive: true, force: true });
}
