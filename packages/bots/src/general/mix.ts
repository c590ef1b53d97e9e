/** Folds a number into a 32-bit hash. */
export const mix = (hash: number, value: number) =>
  (Math.imul(hash ^ (hash >>> 15), 0x9e3779b1) + value + 1) | 0;
