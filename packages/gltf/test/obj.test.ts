import { Color, SRGBColorSpace } from "three";
import { OBJLoader } from "three/addons/loaders/OBJLoader.js";
import { expect, test } from "vitest";
import { isAllFinite, PNG, Refusal, readObj, seeded } from "./reading.js";

const CORNERS = "v 0 0 1\nv 1 0 2\nv 1 1 3\nv 0 1 4\nv -1 .5 5e0\n";
const SHAPE = `# a shape\n${CORNERS}vt 0 0\nvt 1 0.25\nvn 0 0 1\nvn 0 1 0\nf 1/1/1 2/2/1 3/1/2 4/2/2 5/1/1\nf -1/-1/-1 -2/-2/-2 \\\n -3/1/1\n`;

test("polygons, negative indexes and continued lines give the triangles that three.js has", async () => {
  const [surface] = (await readObj(`\ufeff${SHAPE.replaceAll("\n", "\r\n")}`)).surfaces;
  const { position, normal, uv } = new OBJLoader().parse(SHAPE).children[0].geometry.attributes;
  const spread = (list, width) =>
    [...surface.indices].flatMap((at) => [...list.subarray(width * at, width * at + width)]);
  const flipped = ({ array }) => [...array].map((value, at) => (at % 3 ? 0 - value : value));
  expect(spread(surface.positions, 3)).toEqual(flipped(position));
  expect(spread(surface.normals, 3)).toEqual(flipped(normal));
  expect(spread(surface.uvs, 2)).toEqual([...uv.array].map((value, at) => (at % 2 ? 1 - value : value)));
});

test("faces with no normals are a flat surface of their own", async () => {
  const { surfaces } = await readObj(`${SHAPE}l 1 2\nf 1 2 3 # last`);
  expect(surfaces.map(({ normals, indices }) => [Boolean(normals), indices.length])).toEqual([
    [true, 12],
    [false, 3],
  ]);
});

test("materials come from the libraries, and textures from beside those", async () => {
  const { surfaces, warnings } = await readObj(
    `mtllib art/my paint.mtl\n${CORNERS}usemtl old oak\nf 1 2 3\nusemtl other\nf 1 2 4`,
    {
      "art/my paint.mtl":
        "newmtl old oak\nKd 0.05 0.5 0.9\nd 0.5\nmap_Kd -s 1 1 1 -clamp on maps\\1 oak.png\nnorm gone.png",
      "art/maps/1 oak.png": PNG,
    },
  );
  const linear = new Color().setRGB(0.05, 0.5, 0.9, SRGBColorSpace).toArray();
  expect(surfaces.map(({ material }) => material)).toMatchObject([
    {
      color: [...linear.map((value) => expect.closeTo(value, 6)), 0.5],
      alpha: "blend",
      texture: { image: PNG, wraps: ["clamp", "clamp"] },
    },
    { color: [1, 1, 1, 1] },
  ]);
  expect(warnings).toEqual(['"gone.png" cannot be read; that texture is left out']);
});

test("a missing library is only a warning", async () => {
  const { surfaces, warnings } = await readObj(`mtllib a.mtl b.mtl\nusemtl red\n${SHAPE}`, {
    "b.mtl": "newmtl red\nKd 1 0 0",
  });
  expect([surfaces[0].material.color, warnings]).toEqual([
    [1, 0, 0, 1],
    ['"a.mtl" cannot be read; its materials are left out'],
  ]);
});

test.each([
  ["f 1 2 6\n", 'line 6: "6" names no vertex: there are 5 so far'],
  ["f 1 2 0\n", 'line 6: "0" names no vertex'],
  ["v 1 nan 2\n", 'line 6: "nan" is no finite number'],
  ["f 1 2", "line 6: a face needs 3 corners, and this has 2; the file may be cut short"],
  ["", "it has no faces"],
])("%j is refused", (line, message) => expect(readObj(CORNERS + line)).rejects.toThrow(message));

test("a mutated file gives a clean error, or finite numbers", async () => {
  const random = seeded(19);
  const odd = ["", "/", "-", "9", "e99", "\n", " ", "\\", "#"];
  for (let round = 0; round < 400; round++) {
    const text = [...SHAPE].with(random(SHAPE.length), odd[random(odd.length)]).join("");
    const result = await readObj(text).catch((error) => (error instanceof Refusal ? undefined : Promise.reject(error)));
    expect(isAllFinite(result), text).toBe(true);
  }
});
