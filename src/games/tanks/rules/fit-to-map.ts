/**
 * The tuning table is balanced for 13×13 cells and twenty enemies. This fits it to any other map, so
 * that a small one is not packed solid and a large one is not mostly waiting.
 */

import { countEnemies, type TankLevel } from "../model/level.ts";
import type { Tuning } from "../model/setup.ts";
import { OTHER_MAPS } from "./tuning.ts";

export function fitToMap(tuning: Tuning, { width, height, mix }: TankLevel): Tuning {
  const { usualSide, fewestOnField, carrierEvery, longestNear, longestMarch, far } = OTHER_MAPS;
  const scale = Math.sqrt(width * height) / usualSide;
  const { spawning, bonuses } = tuning;
  // However large the map, its enemies all end up at one eagle, so their number grows slowly.
  const growth = Math.min(scale, Math.sqrt(Math.sqrt(scale)));
  const crowd = Math.max(Math.round(spawning.onField * growth), fewestOnField);

  const carriers = [...bonuses.carriers];
  const total = countEnemies(mix);
  for (let next = Math.max(...carriers) + carrierEvery; next <= total; next += carrierEvery) {
    carriers.push(next);
  }
  const longest = Math.max(width, height);
  const march = Math.max(far.march, longest / longestMarch);
  return {
    ...tuning,
    spawning: {
      ...spawning,
      onField: crowd,
      extraPerPartner: Math.min(spawning.extraPerPartner, Math.floor(crowd / 2)),
    },
    bonuses: { ...bonuses, carriers },
    ...(longest > longestNear && { far: { ...far, march } }),
  };
}
