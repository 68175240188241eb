import fc from "fast-check";
import { expect, test } from "vitest";
import { atan2Degrees, cosDegrees, evaluate, type Operator, sinDegrees } from "../src/index.js";

const apply = (op: Operator, ...args: number[]) => evaluate({ op, args });
const within = (min: number, max: number) => fc.double({ min, max, noNaN: true });

test("sin and cos are good to 1e-12", () => {
  fc.assert(
    fc.property(fc.oneof(within(-7, 7), fc.integer({ min: -5e8, max: 5e8 })), (x) => {
      expect(Math.abs(apply("sin", x) - Math.sin(x))).toBeLessThan(1e-12);
      expect(Math.abs(apply("cos", x) - Math.cos(x))).toBeLessThan(1e-12);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("right angles in degrees are exact", () => {
  expect([0, 90, 180, 270, -90, 720].map(sinDegrees)).toEqual([0, 1, 0, -1, -1, 0]);
  expect([0, 90, 180, 270].map(cosDegrees)).toEqual([1, 0, -1, 0]);
});

test("atan2 is good to 1e-10 of a degree", () => {
  fc.assert(
    fc.property(fc.integer(), fc.integer(), (y, x) => {
      expect(Math.abs(atan2Degrees(y, x) - (Math.atan2(y, x) * 180) / Math.PI)).toBeLessThan(1e-10);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("a whole power is repeated multiplication, and any other is close to the engine's", () => {
  expect(apply("^", 1.1, 5)).toBe(1.1 * 1.1 * 1.1 * 1.1 * 1.1);
  expect([apply("^", -2, 101), apply("^", 2, -2), apply("^", 0, 0), apply("^", 9, 0.5)]).toEqual([
    -(2 ** 101),
    0.25,
    1,
    3,
  ]);
  expect(apply("^", -8, 1 / 3)).toBeNaN();
  fc.assert(
    fc.property(within(0.001, 1000), within(-20, 20), (base, exponent) => {
      expect(Math.abs(apply("^", base, exponent) / base ** exponent - 1)).toBeLessThan(1e-12);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("remainders, rounding and zero follow the format", () => {
  expect([apply("%", -7, 3), apply("round", -2.5), apply("round", -0.2), apply("min", 4, 9, 2)]).toEqual([
    -1, -2, 0, 2,
  ]);
});

test("names and draws come from the scope, and are NaN without one", () => {
  const draw = { op: "random", args: [{ op: "global", name: "top" }, 10] } as const;
  expect(evaluate(draw, { read: () => 30, random: () => 0.25 })).toBe(15);
  expect(evaluate(draw)).toBeNaN();
});
