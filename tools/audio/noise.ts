/** Seeded noise, so that every build renders the same samples. */

import { SAMPLE_RATE, type Signal } from "./signal.ts";

/** Returns a source of numbers spread evenly between -1 and 1. */
export function createRandom(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x9e3779b1) | 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return state / 2 ** 31;
  };
}

/** White noise, or with `grains` a crackle of about that many tiny bursts a second. */
export function noise(length: number, seed: number, grains?: number): Signal {
  const random = createRandom(seed);
  const signal = new Float32Array(length);
  let level = 1;
  for (let index = 0; index < length; index++) {
    if (grains !== undefined) {
      const bursts = Math.abs(random()) < grains / SAMPLE_RATE;
      level = bursts ? 0.7 + 0.3 * random() : level * 0.992;
    }
    signal[index] = random() * level;
  }
  return signal;
}
