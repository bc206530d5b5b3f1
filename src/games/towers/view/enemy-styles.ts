/** How each kind of enemy is drawn. Lengths are art pixels, unless they are said to be cells. */

import { ENEMY_KINDS, type EnemyKind } from "../model/kinds.ts";
import type { TowerEntity } from "../model/snapshot.ts";
import type { Sprite } from "./art.ts";

export interface EnemyStyle {
  /** Frames of its cycle for each cell that it travels. */
  framesACell: number;
  /** Of its body, without what sticks out. The marks of its state are fitted to these. */
  width: number;
  height: number;
  shadow: Sprite;
  /** Bosses never freeze. */
  ice: Sprite;
  /** The feet's offset below the road's middle, and the flying height above that. */
  tread: number;
  altitude: number;
  /** The maximum sideways offset, which spreads a column out. */
  stray: number;
  /** In a crowd, two of its kind that are fewer cells apart than this are drawn as one. */
  leastGap: number;
  /** What flies off it when it breaks. */
  debris: Sprite;
}

type Build = Omit<EnemyStyle, "framesACell">;

const LIGHT: Build = {
  width: 8,
  height: 16,
  shadow: "shadow-small",
  ice: "ice-tall",
  tread: 4,
  altitude: 0,
  stray: 2,
  leastGap: 0.3,
  debris: "scrap",
};
const TINY: Build = { ...LIGHT, width: 6, height: 9, ice: "ice-small", tread: 3, stray: 4 };
const HEAVY: Build = {
  ...LIGHT,
  width: 12,
  shadow: "shadow-medium",
  ice: "ice-wide",
  tread: 5,
  stray: 0,
  leastGap: 0.45,
};
const BOSS: Build = { ...HEAVY, width: 24, shadow: "shadow-large", tread: 7, leastGap: 0.6 };

export const ENEMY_STYLES: Record<EnemyKind, EnemyStyle> = {
  normal: { ...LIGHT, framesACell: 11 },
  tanker: { ...HEAVY, framesACell: 13 },
  smaller: { ...LIGHT, framesACell: 10, height: 12, tread: 5, altitude: 6 },
  boss: { ...BOSS, framesACell: 22, height: 31 },
  sprinter: { ...LIGHT, framesACell: 7, height: 18 },
  swarm: { ...TINY, framesACell: 10, leastGap: 0.25 },
  splitter: { ...HEAVY, framesACell: 12, height: 18, debris: "cheese-crumb" },
  shielded: { ...LIGHT, framesACell: 11, width: 10 },
  flyer: {
    ...HEAVY,
    framesACell: 12,
    height: 19,
    shadow: "shadow-small",
    tread: 11,
    altitude: 9,
    stray: 3,
    debris: "red-rag",
  },
  ram: { ...HEAVY, framesACell: 14, width: 14, height: 18 },
  hidden: { ...LIGHT, framesACell: 7, debris: "violet-rag" },
  healer: { ...LIGHT, framesACell: 12, width: 10, height: 18, ice: "ice-wide", stray: 1 },
  jammer: { ...LIGHT, framesACell: 12, width: 10, stray: 1 },
  queen: { ...BOSS, framesACell: 20, height: 36, debris: "cheese-crumb" },
  admiral: { ...BOSS, framesACell: 48, height: 34, tread: 22, altitude: 11, debris: "red-rag" },
  phantom: { ...BOSS, framesACell: 22, height: 31, debris: "violet-rag" },
  clockmaker: { ...BOSS, framesACell: 22, height: 42, tread: 8 },
};

export function kindOf({ variant }: TowerEntity): EnemyKind {
  return ENEMY_KINDS[variant] ?? "normal";
}

/** How far the middle of its body is above its place on the map. */
export function middleOf({ height, tread, altitude }: EnemyStyle): number {
  return height / 2 + altitude - tread;
}

/** Those that fly straight cross the towers' cells, and are drawn over all the rest. */
export function isOverTowers(kind: EnemyKind): boolean {
  return kind === "flyer" || kind === "admiral";
}
