/**
 * Measures loudness in decibels relative to full scale. The weighting is close to that of LUFS,
 * but discounts more bass, because a phone's speaker does not play it.
 */

import { applyFilter } from "./filter.ts";
import { mixInto, type Signal, toSamples } from "./signal.ts";

const BLOCK = toSamples(0.02);
/** The ear sums a short sound over about 0.2 s. */
const BLOCKS_IN_A_MOMENT = 10;

function blockEnergies(signal: Signal): number[] {
  const weighted = signal.slice();
  applyFilter(weighted, { type: "high", hertz: 120, resonance: 0.5 });
  const presence = weighted.slice();
  applyFilter(presence, { type: "band", hertz: 4000, resonance: 0.4 });
  mixInto(weighted, presence, 1.5);
  const energies: number[] = [];
  for (let start = 0; start < weighted.length; start += BLOCK) {
    const end = Math.min(weighted.length, start + BLOCK);
    let energy = 0;
    for (let index = start; index < end; index++) energy += (weighted[index] ?? 0) ** 2;
    energies.push(energy);
  }
  return energies;
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Loudness over the whole signal: the measure for loops. */
export function averageLoudness(signal: Signal): number {
  return 10 * Math.log10(sum(blockEnergies(signal)) / signal.length);
}

/** Loudness of the loudest 0.2 s: the measure for one-shots, and for the tracks within a mix. */
export function momentaryLoudness(signal: Signal): number {
  const energies = blockEnergies(signal);
  const moments = energies.map((_, first) =>
    sum(energies.slice(first, first + BLOCKS_IN_A_MOMENT)),
  );
  return 10 * Math.log10(Math.max(...moments) / (BLOCK * BLOCKS_IN_A_MOMENT));
}
