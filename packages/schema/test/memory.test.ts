import { setTimeout } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { gameXml, objectXml } from "@tagcade/testing/xml";
import { diag } from "libxml2-wasm";
import { expect, onTestFinished, test } from "vitest";
import { loadWasm } from "../src/engines/wasm.js";
import { XSD } from "../src/xsd.js";

setFlagsFromString("--expose-gc");
const gc = runInNewContext("gc");

/** A weak reference holds until its task ends, and finalizers run in a later one. */
async function collect() {
  for (let round = 0; round < 3; round++) {
    await setTimeout(10);
    gc();
  }
}

test("the WebAssembly engine keeps its schema's document through collections, and no game's", async () => {
  diag.configure({ enabled: true });
  onTestFinished(() => diag.configure({ enabled: false }));
  const good = gameXml([objectXml("ball")]);
  const texts = [good, good.replace("<objects>", "<objects><oops/>"), "<game></gaem>"];
  const engine = await loadWasm(XSD);
  const verdicts = texts.map(engine);

  await collect();

  // This comes first, since reading a freed document may never return.
  const kept = { totalInstances: 1, garbageCollected: 0 };
  expect(diag.report()).toMatchObject({ XmlDocument: kept, XsdValidator: kept });
  expect(texts.map(engine)).toEqual(verdicts);
});
