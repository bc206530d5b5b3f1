/** What the map shows of the next wave before it comes. */

import type { EnemyKind } from "../model/kinds.ts";
import { routeOfWave, type TowerLevel } from "../model/level.ts";
import type { TowerHud } from "../model/snapshot.ts";

/** The kinds that leave the road and fly straight to a castle. */
export const STRAIGHT_FLYERS: readonly EnemyKind[] = ["flyer", "admiral"];

export interface ComingWave {
  route: number;
  /** Whether the barriers change when it starts. */
  isSwitching: boolean;
  /** "detour" is only the road that the present wave does not take. */
  arrows: "none" | "detour" | "all";
  showsFlight: boolean;
}

type Progress = Pick<
  TowerHud,
  "wave" | "next" | "hasStarted" | "isPlanning" | "enemiesLeft" | "outcome"
>;

/** The barriers stand as the latest wave left them, and before any as the first will find them. */
export function presentRoute(level: TowerLevel, wave: number): number {
  return routeOfWave(level, Math.max(wave, 1));
}

export function comingWave(level: TowerLevel, hud: Progress): ComingWave | null {
  const { wave, next, hasStarted, isPlanning, enemiesLeft, outcome } = hud;
  if (!next || outcome) return null;
  const route = routeOfWave(level, wave + 1);
  const isSwitching = route !== presentRoute(level, wave);
  const isLull = !hasStarted || isPlanning || enemiesLeft === 0;
  const inBattle = isSwitching ? "detour" : "none";
  const flies = next.enemies.some(({ kind }) => STRAIGHT_FLYERS.includes(kind));
  return {
    route,
    isSwitching,
    arrows: isLull ? "all" : inBattle,
    showsFlight: flies && (isLull || next.isReady),
  };
}
