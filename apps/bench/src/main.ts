import { cpus } from "node:os";
import { asking } from "./topics/asking.js";
import { drawing } from "./topics/drawing.js";
import { dressed } from "./topics/dressed.js";
import { exploring } from "./topics/exploring.js";
import { frogger } from "./topics/frogger.js";
import { levels } from "./topics/levels.js";
import { life } from "./topics/life.js";
import { loading } from "./topics/loading.js";
import { maps } from "./topics/maps.js";
import { meadows } from "./topics/meadows.js";
import { peers } from "./topics/peers.js";
import { playground } from "./topics/playground.js";
import { puppets } from "./topics/puppets.js";
import { scale } from "./topics/scale.js";

const TOPICS = new Map(
  Object.entries({
    peers,
    scale,
    frogger,
    dressed,
    loading,
    levels,
    asking,
    life,
    maps,
    drawing,
    meadows,
    puppets,
    playground,
    exploring,
  }),
);

const asked = process.argv.slice(2);
if (asked.some((name) => !TOPICS.has(name))) {
  console.error(`Usage: pnpm bench [TOPIC...], where the topics are ${[...TOPICS.keys()].join(", ")}.`);
  process.exit(2);
}
console.log(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0]?.model}`);
for (const [name, measure] of TOPICS) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  console.log(`\n${name}`);
  await measure();
}
