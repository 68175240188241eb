import { expect, test } from "vitest";
import { PACKAGES } from "../src/packages.js";

test.for(PACKAGES)("the row for $endings says all that its package does", async ({ gives, endings, load }) => {
  expect((await load()).default).toEqual({
    name: expect.any(String),
    readers: [{ gives, endings, read: expect.any(Function) }],
  });
});
