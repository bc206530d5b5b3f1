/** How each kind of enemy is drawn. Lengths are art pixels, unless they are said to be cells. */

import type { EnemyKind } from "../model/kinds.ts";
import type { Sprite } from "./art.ts";

export interface EnemyStyle {
  /** Frames of its cycle for each cell that it travels. */
  framesACell: number;
  shadow: Sprite;
  /** The feet's offset below the road's middle, and the flying height above that. */
  tread: number;
  altitude: number;
  /** The maximum sideways offset, which spreads a column out. */
  stray: number;
  barWidth: number;
  /** In a crowd, two of its kind that are fewer cells apart than this are drawn as one. */
  leastGap: number;
}

const SMALL = {
  shadow: "shadow-small",
  tread: 4,
  altitude: 0,
  stray: 2,
  barWidth: 8,
  leastGap: 0.3,
} as const;
const HEAVY = {
  shadow: "shadow-medium",
  tread: 5,
  altitude: 0,
  stray: 0,
  barWidth: 12,
  leastGap: 0.45,
} as const;
const BOSS = { ...HEAVY, shadow: "shadow-large", tread: 7, barWidth: 24, leastGap: 0.6 } as const;

export const ENEMY_STYLES: Record<EnemyKind, EnemyStyle> = {
  normal: { ...SMALL, framesACell: 11 },
  tanker: { ...HEAVY, framesACell: 13 },
  smaller: { ...SMALL, framesACell: 10, tread: 5, altitude: 6 },
  boss: { ...BOSS, framesACell: 22 },
  sprinter: { ...SMALL, framesACell: 8 },
  swarm: { ...SMALL, framesACell: 10, tread: 3, stray: 4, barWidth: 6, leastGap: 0.25 },
  splitter: { ...HEAVY, framesACell: 12 },
  shielded: { ...SMALL, framesACell: 11, barWidth: 10 },
  flyer: { ...SMALL, framesACell: 12, tread: 7, altitude: 7, barWidth: 10, leastGap: 0.45 },
  ram: { ...HEAVY, framesACell: 14 },
  hidden: { ...SMALL, framesACell: 7 },
  healer: { ...SMALL, framesACell: 12, stray: 1, barWidth: 10 },
  jammer: { ...SMALL, framesACell: 12, stray: 1, barWidth: 10 },
  queen: { ...BOSS, framesACell: 20 },
  admiral: { ...BOSS, framesACell: 48, tread: 17, altitude: 9 },
  phantom: { ...BOSS, framesACell: 22 },
  clockmaker: { ...BOSS, framesACell: 22 },
};
