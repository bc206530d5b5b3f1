/** Single cycles of each wave, summed from only the harmonics that cannot alias. */

import type { Wave } from "./instrument.ts";
import { SAMPLE_RATE } from "./signal.ts";

export const TABLE_SIZE = 2048;
const HIGHEST_HERTZ = SAMPLE_RATE * 0.45;
const MOST_HARMONICS = 96;

const STRENGTH: Record<Wave, (harmonic: number) => number> = {
  sine: (harmonic) => (harmonic === 1 ? 1 : 0),
  triangle: (harmonic) => Math.sin((harmonic * Math.PI) / 2) / harmonic ** 2,
  saw: (harmonic) => 1 / harmonic,
  square: (harmonic) => (harmonic % 2) / harmonic,
  pulse: (harmonic) => Math.sin((harmonic * Math.PI) / 4) / harmonic,
};

const tables: Partial<Record<Wave, Float32Array[]>> = {};

function sumHarmonics(wave: Wave, count: number): Float32Array {
  const table = new Float32Array(TABLE_SIZE + 1);
  for (let harmonic = 1; harmonic <= count; harmonic++) {
    const strength = STRENGTH[wave](harmonic);
    for (let index = 0; strength !== 0 && index <= TABLE_SIZE; index++) {
      const angle = (2 * Math.PI * harmonic * index) / TABLE_SIZE;
      table[index] = (table[index] ?? 0) + strength * Math.sin(angle);
    }
  }
  return table;
}

/** One cycle fit to be played at `hertz`. Its first sample is repeated at the end. */
export function wavetable(wave: Wave, hertz: number): Float32Array {
  const count = Math.min(MOST_HARMONICS, Math.floor(HIGHEST_HERTZ / hertz));
  tables[wave] ??= [];
  tables[wave][count] ??= sumHarmonics(wave, count);
  return tables[wave][count];
}
