import { Box3, Vector3 } from "three";
import { expect, test } from "vitest";
import { createFraming } from "../src/view/framing.js";

const figureAt = (x, y = 0) => new Box3(new Vector3(x, y, 0), new Vector3(x + 4, y + 10, 2));

/** The framed box after each of 600 frames. */
function follow(travels, boundsAt) {
  const framing = createFraming(boundsAt(0), travels);
  return Array.from({ length: 600 }, (_, frame) => {
    framing.hold(boundsAt(frame));
    framing.glide((frame * 1000) / 60);
    return framing.box.clone();
  });
}

test.for([true, false])("a puppet that walks away is followed, with no jump (a traveller: %s)", (travels) => {
  const boxes = follow(travels, (frame) => figureAt(frame / 5));
  expect(boxes[599].containsPoint(figureAt(599 / 5).getCenter(new Vector3()))).toBe(true);
  expect(boxes[599].getSize(new Vector3()).x).toBeLessThan(21);
  expect(Math.max(...boxes.slice(1).map((box, at) => box.min.distanceTo(boxes[at].min)))).toBeLessThan(0.5);
});

test.for([true, false])("a puppet that sways on the spot leaves the view still (a traveller: %s)", (travels) => {
  const boxes = follow(travels, (frame) => figureAt(Math.sin((frame * Math.PI) / 30)));
  expect(boxes.slice(200).every((box) => box.equals(boxes[599]))).toBe(true);
});

test("the view lets go of a rest pose that a clip starts far from", () => {
  expect(follow(true, (frame) => figureAt(0, frame === 0 ? -5 : 0))[90].min.y).toBe(0);
});
