/** What each wave holds. Waves are numbered from 1. */

import { ENDLESS } from "../../info.ts";
import type { Wave } from "../../model/level.ts";
import type { TowerSetup } from "../../model/setup.ts";

/** Endless waves stop thickening here, and enemies stop toughening here. */
const THICKEST = 16;
const TOUGHEST = 1e9;

/** Null after the last. In the endless mode the map's waves come round again, thicker each lap. */
export function waveAt({ map, mode, tuning }: TowerSetup, number: number): Wave | null {
  const lap = Math.floor((number - 1) / map.waves.length);
  const wave = map.waves[(number - 1) % map.waves.length];
  if (!wave || (lap > 0 && mode !== ENDLESS)) return null;
  const thickness = Math.min(1 + lap * tuning.endless.crowdPerLap, THICKEST);
  return wave.map(({ kind, count, every }) => ({
    kind,
    count: Math.round(count * thickness),
    every: every / thickness,
  }));
}

export function healthFactorAt({ map, tuning }: TowerSetup, number: number): number {
  const factor = tuning.healthFactor * map.toughness * (1 + tuning.healthPerWave * (number - 1));
  const growth = power(tuning.endless.healthGrowth, number - map.waves.length);
  return Math.min(factor * growth, TOUGHEST);
}

/** By squaring, since engines disagree on the last digit of Math.pow. It is 1 below the first. */
function power(base: number, exponent: number): number {
  if (exponent <= 0) return 1;
  return (exponent % 2 === 1 ? base : 1) * power(base * base, Math.floor(exponent / 2));
}
