// Math.pow and ** differ between engines in their last bits. This uses only + - * / and square roots, which do not.

/** Up to here a whole power is multiplied out one factor at a time, so `a ^ 4` equals `a * a * a * a`. */
const PLAIN_EXPONENT = 64;

function wholePower(base: number, exponent: number): number {
  if (exponent < 0) return 1 / wholePower(base, -exponent);
  if (exponent > PLAIN_EXPONENT) return wholePower(base * base, Math.floor(exponent / 2)) * (exponent % 2 ? base : 1);
  let product = 1;
  for (let count = 0; count < exponent; count++) product *= base;
  return product;
}

/** `base` to the power `exponent`. NaN where there is no real answer. */
export function power(base: number, exponent: number): number {
  if (Number.isNaN(base) || !Number.isFinite(exponent)) return Number.NaN;
  const whole = Math.trunc(exponent);
  // Each binary digit of the fraction is one more square root.
  let product = 1;
  let root = base;
  for (let fraction = Math.abs(exponent - whole); fraction > 0 && root !== 1; fraction %= 1) {
    root = Math.sqrt(root);
    fraction *= 2;
    if (fraction >= 1) product *= root;
  }
  return exponent < 0 ? wholePower(base, whole) / product : wholePower(base, whole) * product;
}
