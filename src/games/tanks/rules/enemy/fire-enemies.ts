/** An enemy fires one bullet at a time: at random, at a target in line, or at brick in its way. */

import { countDown, ticks } from "../../../../shared/time.ts";
import { fraction } from "../../../../worker/core/random.ts";
import { BULLET_RADIUS, CELL, centreOf, HALF_CELL } from "../../model/geometry.ts";
import { NO_PLAYER } from "../../model/snapshot.ts";
import { clearanceAhead, Tile, WALLS } from "../../model/terrain.ts";
import { type Enemy, type Events, isActive, playerTanks, type TankState } from "../state.ts";
import { gunRange, isHeard } from "../steps/horizon.ts";
import { bulletsInFlight, rangeTo, shoot } from "../steps/shooting.ts";

export function fireEnemies(state: TankState, events: Events): void {
  if (state.freeze > 0 || state.outcome) return;
  const { mind, enemies } = state.setup.tuning;
  for (const enemy of state.enemies) {
    if (!isActive(enemy)) continue;
    enemy.fireIn = countDown(enemy.fireIn);
    enemy.sinceShot++;
    enemy.aimed = seesTarget(state, enemy) ? enemy.aimed + 1 : 0;
    const wants = enemy.digging || enemy.fireIn === 0 || enemy.aimed > gunTicks(state, mind.aim);
    if (!wants || bulletsInFlight(state, enemy) > 0) continue;

    const shot = {
      ...shoot(state, enemy, NO_PLAYER, enemies[enemy.kind].bulletSpeed),
      player: NO_PLAYER,
    };
    if (isHeard(state, shot)) events.oneShot("enemy-fire", { ...shot, value: enemy.id });
    enemy.fireIn = nextFireDelay(state);
    enemy.sinceShot = 0;
    enemy.aimed = 0;
    enemy.digging = false;
  }
}

/** From a half to one and a half times the average. */
export function nextFireDelay(state: TankState): number {
  return gunTicks(state, state.setup.tuning.mind.fireEvery * (0.5 + fraction(state.random)));
}

export function mayDig(state: TankState, enemy: Enemy): boolean {
  const isRested = enemy.sinceShot >= gunTicks(state, state.setup.tuning.mind.digEvery);
  return isRested && bulletsInFlight(state, enemy) === 0;
}

function gunTicks(state: TankState, seconds: number): number {
  return ticks(seconds / state.setup.tuning.enemyFireFactor);
}

function seesTarget(state: TankState, enemy: Enemy): boolean {
  const { map, tuning } = state.setup;
  let range = rangeTo(enemy, centreOf(map.eagle), HALF_CELL);
  for (const tank of playerTanks(state)) {
    if (isActive(tank)) range = Math.min(range, rangeTo(enemy, tank));
  }
  if (range >= gunRange(state, NO_PLAYER)) return false;
  const cover = range <= tuning.mind.sightThroughBrick * CELL ? Tile.steel : WALLS;
  return (
    clearanceAhead(state.terrain, enemy, BULLET_RADIUS, enemy.direction, cover, range) === range
  );
}
