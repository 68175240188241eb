import type { Prepare } from "./trial.js";

const [trial, ...args] = JSON.parse(process.argv[2] ?? "") as [string, ...never[]];
const { prepare } = (await import(`../trials/${trial}.js`)) as { prepare: Prepare };
const round = await prepare(...args);
process.on("message", async () => process.send?.(await round()));
process.send?.({});
