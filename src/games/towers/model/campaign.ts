/** The campaign's acts, and the level on which each tower and ability first appears. */

import type { Ability, TowerKind } from "./kinds.ts";

export const ACTS = 5;
export const LEVELS_PER_ACT = 4;

export const TOWER_UNLOCKS: Record<TowerKind, number> = {
  normal: 1,
  sniper: 1,
  gun: 1,
  frost: 5,
  mortar: 6,
  coil: 9,
  beacon: 13,
};

export const ABILITY_UNLOCKS: Record<Ability, number> = { barrage: 2, barricade: 7, rally: 11 };

/** From 1. */
export function actOf(level: number): number {
  return Math.ceil(level / LEVELS_PER_ACT);
}

/** An act is one run, so its first level starts with all hearts and no score. */
export function opensAct(level: number): boolean {
  return level % LEVELS_PER_ACT === 1;
}

export function closesAct(level: number): boolean {
  return level % LEVELS_PER_ACT === 0;
}
