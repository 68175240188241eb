import { gameXml } from "@tagcade/testing/xml";
import { expect, test } from "vitest";
import { loadGame } from "../src/index.js";

const XML = gameXml([
  `<group name="outer" class="wall">
    <sprite><rectangle><width>4</width><height>5</height></rectangle></sprite>
    <position><x>10</x><y>20</y></position><velocity><x>1</x><y>2</y></velocity>
    <hidden>true</hidden>
    <collisions><enabled>true</enabled><lockstep>true</lockstep></collisions>
    <group name="inner">
      <velocity><y>3</y></velocity>
      <hidden>false</hidden>
      <collisions><lockstep>true</lockstep></collisions>
      <member>
        <sprite><rectangle><height>6</height></rectangle></sprite>
        <y>50</y><count>3</count><gap><x>30</x></gap>
      </member>
    </group>
  </group>`,
]);

test("each starting value names the element that gave it, and a position its steps", async () => {
  const { originsOf } = await loadGame(XML, { origins: true });
  const told = originsOf("inner.3").map(
    ({ path, node, giver, times }) =>
      `${path.join("/")}: ${times ? `${times} × ` : ""}${node.value.class ?? node.value} from ${giver.value.name ?? giver.tag}`,
  );
  expect(told).toEqual([
    "position/x: 10 from outer",
    "position/x: 2 × 30 from member",
    "position/y: 50 from member",
    "velocity/x: 1 from outer",
    "velocity/y: 3 from inner",
    "hidden: false from inner",
    "class: wall from outer",
    "sprites//width: 4 from outer",
    "sprites//height: 6 from member",
    "collisions/enabled: true from outer",
    "collisions/lockstep: true from outer",
  ]);
});

test("origins are the tree's own nodes", async () => {
  const { tree, originsOf } = await loadGame(XML, { origins: true });
  const nodes = new Set([tree]);
  for (const node of nodes) for (const child of node.children) nodes.add(child);
  expect(originsOf("inner.1").filter(({ node, giver }) => !nodes.has(node) || !nodes.has(giver))).toEqual([]);
});

test("a name that is not one object's has no origins", async () => {
  const { originsOf } = await loadGame(XML, { origins: true });
  expect(["outer", "inner.4", ""].flatMap(originsOf)).toEqual([]);
});

test("a load that does not ask for origins keeps none", async () => {
  expect(await loadGame(XML)).not.toHaveProperty("originsOf");
});
