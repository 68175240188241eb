// Math.sin and Math.cos differ between engines in their last bits. These use only + - * /, which do not.

/** Pi / 2 as a sum. The first two parts have 24 significant bits at most, so their multiples are exact. */
const QUARTER_TURN = [1.570796251296997, 7.549789415861596e-8, 5.390302858158119e-15] as const;

/** Past this, multiples of the parts above are no longer exact. */
const EXACT_RADIANS = 0x2000_0000;

// Taylor's series, for |x| up to pi / 4.

function nearSine(x: number): number {
  const y = x * x;
  const tail = 1 / 362_880 - y * (1 / 39_916_800 - y * (1 / 6_227_020_800 - y * (1 / 1_307_674_368_000)));
  return x - x * y * (1 / 6 - y * (1 / 120 - y * (1 / 5040 - y * tail)));
}

function nearCosine(x: number): number {
  const y = x * x;
  const tail = 1 / 3_628_800 - y * (1 / 479_001_600 - y * (1 / 87_178_291_200 - y * (1 / 20_922_789_888_000)));
  return 1 - y * (1 / 2 - y * (1 / 24 - y * (1 / 720 - y * (1 / 40_320 - y * tail))));
}

/** The sine of `quarters` quarter turns plus `rest` radians. */
function sineOf(quarters: number, rest: number): number {
  const value = quarters & 1 ? nearCosine(rest) : nearSine(rest);
  return quarters & 2 ? 0 - value : value + 0;
}

function fromRadians(radians: number, shift: number): number {
  const x = Math.abs(radians) < EXACT_RADIANS ? radians : radians % (2 * Math.PI);
  const quarters = Math.round(x / (Math.PI / 2));
  const rest = x - quarters * QUARTER_TURN[0] - quarters * QUARTER_TURN[1] - quarters * QUARTER_TURN[2];
  return sineOf(quarters + shift, rest);
}

function fromDegrees(degrees: number, shift: number): number {
  const x = Math.abs(degrees) < 360 ? degrees : degrees % 360;
  const quarters = Math.round(x / 90);
  return sineOf(quarters + shift, (x - quarters * 90) * (Math.PI / 180));
}

/** The sine of an angle in radians. */
export const sin = (radians: number): number => fromRadians(radians, 0);

/** The cosine of an angle in radians. */
export const cos = (radians: number): number => fromRadians(radians, 1);

/** The sine of an angle in degrees, exact at right angles. */
export const sinDegrees = (degrees: number): number => fromDegrees(degrees, 0);

/** The cosine of an angle in degrees, exact at right angles. */
export const cosDegrees = (degrees: number): number => fromDegrees(degrees, 1);

/** The angle from +x toward +y of a point, in degrees from -180 to 180. */
export function atan2Degrees(y: number, x: number): number {
  if (Math.abs(y) > Math.abs(x)) return Math.sign(y) * 90 - atan2Degrees(Math.sign(y) * x, Math.abs(y));
  if (x === 0) return 0;
  // Halving the angle twice leaves a tangent under 0.2, where Taylor's series is short.
  let tangent = y / x;
  for (let halving = 0; halving < 2; halving++) tangent /= 1 + Math.sqrt(1 + tangent * tangent);
  let sum = 0;
  for (let n = 23; n >= 1; n -= 2) sum = 1 / n - sum * tangent * tangent;
  return 4 * tangent * sum * (180 / Math.PI) + (x > 0 ? 0 : y < 0 ? -180 : 180);
}
