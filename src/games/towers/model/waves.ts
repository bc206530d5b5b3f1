/** What each wave holds. Waves are numbered from 1. */

import { ENDLESS } from "../info.ts";
import type { Wave } from "./level.ts";
import type { TowerSetup } from "./setup.ts";

/** Caps on the endless mode's enemy count and health multipliers. */
const MAX_COUNT_FACTOR = 16;
const MAX_HEALTH_FACTOR = 1e9;

/** Null after the last wave. The endless mode repeats the waves, with more enemies each lap. */
export function waveAt({ map, mode, tuning }: TowerSetup, number: number): Wave | null {
  const lap = Math.floor((number - 1) / map.waves.length);
  const wave = map.waves[(number - 1) % map.waves.length];
  if (!wave || (lap > 0 && mode !== ENDLESS)) return null;
  const { crowd = 1, endless } = tuning;
  const thickness = Math.min(crowd * (1 + lap * endless.crowdPerLap), MAX_COUNT_FACTOR);
  return wave.map(({ kind, count, every }) => ({
    kind,
    count: Math.round(count * thickness),
    every: every / thickness,
  }));
}

export function healthFactorAt({ map, tuning }: TowerSetup, number: number): number {
  const factor = tuning.healthFactor * map.toughness * (1 + tuning.healthPerWave * (number - 1));
  const growth = power(tuning.endless.healthGrowth, number - map.waves.length);
  return Math.min(factor * growth, MAX_HEALTH_FACTOR);
}

/** By squaring, since Math.pow differs between engines. Returns 1 if `exponent` is below 1. */
function power(base: number, exponent: number): number {
  if (exponent <= 0) return 1;
  return (exponent % 2 === 1 ? base : 1) * power(base * base, Math.floor(exponent / 2));
}
