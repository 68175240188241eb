import { writeFileSync } from "node:fs";
import { CACHE, loadProgram } from "./program.js";

// Run once by the build. V8 compiles a function when it is first called, so the cache holds what these games need.
const { script, main } = loadProgram();
const runs = process.argv.slice(2).map((game) => main(["run", game, "--frames", "60", "--keys", "1:space"]));
Promise.all(runs).then(() => writeFileSync(CACHE, script.createCachedData()));
