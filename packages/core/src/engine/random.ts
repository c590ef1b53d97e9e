/** Added to the generator's state at each draw: odd, so the state visits all 2^32 values. */
export const RANDOM_STRIDE = 0x9e3779b9 | 0;

/** Spreads every bit of a 32-bit integer over all the others. No two inputs give the same result. */
export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

/** The generator's first state for a seed, which may be any safe integer. */
export function seedState(seed: number): number {
  return scramble((seed | 0) ^ scramble(Math.floor(seed / 0x100000000) + 1));
}

/** The whole number from 0 up to, but not including, `bound` that a generator state stands for. */
export function drawBelow(state: number, bound: number): number {
  return Math.floor(((scramble(state) >>> 0) / 0x100000000) * bound);
}

/**
 * A seeded generator apart from any game's, for bots and tests. Each call gives a whole number from 0
 * up to, but not including, `bound`.
 */
export function createRandom(seed: number): (bound: number) => number {
  // Scrambled once more, so that a bot does not draw the numbers of a game with the same seed.
  let state = scramble(~seedState(seed));
  return (bound) => {
    state = (state + RANDOM_STRIDE) | 0;
    return drawBelow(state, bound);
  };
}
