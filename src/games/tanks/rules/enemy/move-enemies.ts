/** Enemies drive from one lane crossing to the next, and choose their way afresh at each. */

import { ticks } from "../../../../shared/time.ts";
import { type Direction, turned } from "../../model/geometry.ts";
import { type Enemy, isActive, type TankState } from "../state.ts";
import { drive, turn } from "../steps/driving.ts";
import { isBeyondHorizon } from "../steps/horizon.ts";
import { distanceToNextLane } from "../steps/lanes.ts";
import { unitsPerTick } from "../units.ts";
import { chase } from "./chase.ts";
import { goalOf } from "./phases.ts";
import { roam } from "./roam.ts";
import { escapeDirection, isStuck, trackProgress } from "./unstick.ts";

export function moveEnemies(state: TankState): void {
  for (const enemy of state.enemies) {
    enemy.moving = false;
    if (!isActive(enemy) || state.freeze > 0) continue;
    enemy.age++;
    if (enemy.halt > 0) enemy.halt--;
    else if (!travel(state, enemy)) enemy.halt = ticks(state.setup.tuning.mind.hesitation);
  }
}

/** Returns false if the enemy was stopped. */
function travel(state: TankState, enemy: Enemy): boolean {
  let left = unitsPerTick(speedOf(state, enemy));
  while (left > 0) {
    if (enemy.leg === 0) {
      const direction = chooseDirection(state, enemy);
      if (direction === null) return false;
      const turnsBack = direction === turned(enemy.direction, 2);
      turn(state, enemy, direction);
      enemy.leg = distanceToNextLane(enemy, direction);
      // Without this pause, an enemy in a tight spot would flicker between two facings.
      if (turnsBack) return false;
    }
    const stride = Math.min(left, enemy.leg);
    if (drive(state, enemy, enemy.direction, stride) < stride) {
      enemy.leg = 0;
      return false;
    }
    enemy.leg -= stride;
    left -= stride;
  }
  return true;
}

function speedOf(state: TankState, enemy: Enemy): number {
  const { enemies, enemySpeedFactor, mind, far } = state.setup.tuning;
  const usual = enemies[enemy.kind].speed * enemySpeedFactor;
  if (far && isBeyondHorizon(state, enemy)) return Math.max(usual, far.march);
  return isStuck(state, enemy) ? Math.max(usual, mind.hurry) : usual;
}

function chooseDirection(state: TankState, enemy: Enemy): Direction | null {
  trackProgress(enemy);
  const desired = desiredDirection(state, enemy);
  return enemy.digging
    ? null
    : (escapeDirection(state, enemy, desired ?? enemy.direction) ?? desired);
}

function desiredDirection(state: TankState, enemy: Enemy): Direction | null {
  const goal = goalOf(state, enemy);
  if (goal) return chase(state, enemy, goal);
  enemy.detour = null;
  return roam(state, enemy);
}
