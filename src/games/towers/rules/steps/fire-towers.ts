/**
 * A tower picks a new target for each shot, and its turret tracks that enemy until the next. A beam
 * stays on its target for as long as it can.
 */

import { distance } from "../../../../shared/geometry.ts";
import { countDown, TICKS_PER_SECOND } from "../../../../shared/time.ts";
import { ATTACKS } from "../../model/tuning/towers.ts";
import { tierOf } from "../../model/tuning/tuning.ts";
import { type Enemy, type Events, headFor, type Tower, type TowerState } from "../state.ts";
import { canAimAt, chooseTarget } from "./aim-towers.ts";
import { ATTACK_RULES } from "./attacks.ts";
import type { EnemyGrid } from "./enemy-grid.ts";

export function fireTowers(state: TowerState, grid: EnemyGrid, events: Events): void {
  for (const tower of state.towers) {
    const attack = ATTACKS[tower.kind];
    if (attack === "none") continue;
    tower.jammed = countDown(tower.jammed);
    tower.rallied = countDown(tower.rallied);
    if (tower.cooldown > 0) tower.cooldown--;

    const target = tower.jammed > 0 ? undefined : targetOf(state, grid, tower);
    tower.held = target && target.id === tower.target ? tower.held + 1 : 0;
    tower.target = target?.id ?? null;
    if (!target) continue;
    headFor(tower, target);
    if (tower.cooldown > 0) continue;
    tower.cooldown += TICKS_PER_SECOND / rateOf(state, tower);
    ATTACK_RULES[attack]({ state, grid, events }, tower, target);
  }
}

function targetOf(state: TowerState, grid: EnemyGrid, tower: Tower): Enemy | undefined {
  const last = grid.living(tower.target);
  if (tower.cooldown > 0) return last;
  const isBeam = tierOf(state.setup.tuning, tower).ramp !== undefined;
  if (isBeam && last && canAimAt(state, tower, last, distance(tower, last))) return last;
  return chooseTarget(state, grid, tower);
}

function rateOf({ setup: { tuning } }: TowerState, tower: Tower): number {
  const rally = tower.rallied > 0 ? (tuning.abilities?.rally?.rate ?? 0) : 0;
  return tierOf(tuning, tower).rate * (1 + (tower.boost?.rate ?? 0) + rally);
}
