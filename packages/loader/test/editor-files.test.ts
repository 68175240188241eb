import { expect, test } from "vitest";
import { loadGame, loadWorld } from "../src/index.js";

test.for([
  ["maps/a.tmx", '<map orientation="orthogonal"><layer/></map>', /a Tiled map.*<map path="a\.tmx"\/>/],
  ["a.json", '{ "orientation": "orthogonal" }', /a Tiled map.*<map path="a\.json"\/>/],
  ["a.tsx", "<tileset/>", /a tileset or a template/],
  ["a.world", '{ "maps": [], "type": "world" }', /Tiled's own \.world file.*<map path/],
  ["a.ase", Uint8Array.of(128, 0, 0, 0, 0xe0, 0xa5), /an Aseprite file.*<sheet name="art" path="a\.ase"\/>/],
  ["a.world", "{}", /text before the first tag/],
  ["a.tmx", "<tagcade><windo/></tagcade>", /windo/],
])("%s is told for what it is", async ([path, content, wanted]) => {
  const error = await (path.endsWith(".world") ? loadWorld : loadGame)(content, { path }).catch((thrown) => thrown);
  expect(error.diagnostics.map(({ message }) => message).join()).toMatch(wanted);
});
