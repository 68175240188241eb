/** The linear light of an sRGB share. Its power of 2.4 is by Newton's method, since `Math.pow` differs between engines. */
export function linearOf(share: number): number {
  if (share <= 0.04045) return Math.max(share, 0) / 12.92;
  if (share >= 1) return 1;
  const base = (share + 0.055) / 1.055;
  const square = base * base;
  let root = 1;
  for (let step = 0; step < 10; step++) root = (4 * root + square / (root * root * root * root)) / 5;
  return square * root;
}
