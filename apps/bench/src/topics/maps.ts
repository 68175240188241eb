import { race } from "../harness/race.js";
import { figure, report, reportRatio } from "../harness/report.js";

export async function maps(): Promise<void> {
  const [tenth, whole] = await race(["load-tiled-map", 400, 250], ["load-tiled-map", 1000, 1000]);
  reportRatio("A load of 1000 by 1000 tiles, over a tenth as many", whole("load"), tenth("load"), "ms");
  report("Checking and starting that game", `${figure(whole("start").median)} ms`);
  report("Its first stored snapshot", `${figure(whole("store").median)} ms`);
  const [small, large] = await race(["tiled-map", 50, 50], ["tiled-map", 1000, 1000]);
  for (const work of ["step", "snapshot", "draw"])
    reportRatio(`A ${work} on 1000 by 1000 tiles, over 50 by 50`, large(work), small(work), "µs");
  report("Items in each scene", `${large("items").median} and ${small("items").median}`);
}
