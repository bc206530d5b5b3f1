/** Whom a bullet can hit, and what the hit does. */

import { ticks } from "../../../../shared/time.ts";
import { chance } from "../../../../worker/core/random.ts";
import { type Direction, distanceAside, positionOf, separation } from "../../model/geometry.ts";
import { NO_PLAYER } from "../../model/snapshot.ts";
import { GLANCING, HIT_REACH } from "../reach.ts";
import {
  type Battle,
  type Bullet,
  type Enemy,
  type Events,
  isActive,
  type Player,
  type PlayerTank,
  type Tank,
  type TankState,
  tierOf,
} from "../state.ts";
import { destroyEnemy } from "./destroy-enemy.ts";

export function hitTanks(state: TankState, bullet: Bullet, events: Events): void {
  const shooter = state.players[bullet.player];
  const enemy = shooter && state.enemies.find((tank) => isStruck(tank, bullet));
  if (enemy) {
    if (!ricochets(state, bullet, enemy, events)) hitEnemy(state, enemy, shooter, events);
    return;
  }
  if (state.outcome || (shooter && state.setup.friendlyFire === "off")) return;
  const player = state.players.find((other) => other !== shooter && isStruck(other.tank, bullet));
  if (player?.tank) hitPlayer(state, player, player.tank, bullet, events);
}

export function isStruck(tank: Tank | null, bullet: Bullet): boolean {
  if (!isActive(tank) || tank.id === bullet.glancedOff) return false;
  return separation(tank, bullet) < HIT_REACH;
}

/**
 * A bullet that meets an outer third of a face may turn 45° outward, once in its flight. One that
 * does not is spent.
 */
function ricochets(state: Battle, bullet: Bullet, tank: Tank, events: Events): boolean {
  const aside = distanceAside(tank, (bullet.heading >> 1) as Direction, bullet);
  const mayGlance = bullet.glancedOff === null && Math.abs(aside) > GLANCING;
  if (!mayGlance || !chance(state.random, state.setup.tuning.ricochetChance)) {
    bullet.spent = true;
    return false;
  }
  bullet.heading = (bullet.heading + Math.sign(aside)) & 7;
  bullet.glancedOff = tank.id;
  events.oneShot("ricochet", positionOf(bullet));
  return true;
}

/** Whether a bullet that has struck a player's tank gets past its shield and does not glance off. */
export function pierces(state: Battle, bullet: Bullet, tank: PlayerTank, events: Events): boolean {
  if (tank.shield === 0) return !ricochets(state, bullet, tank, events);
  bullet.spent = true;
  events.oneShot("deflect", positionOf(bullet));
  return false;
}

function hitEnemy(state: TankState, enemy: Enemy, shooter: Player, events: Events): void {
  enemy.damage++;
  if (enemy.damage >= state.setup.tuning.enemies[enemy.kind].hits) {
    destroyEnemy(state, enemy, shooter, events);
  } else {
    events.oneShot("armour", { ...positionOf(enemy), value: enemy.id });
  }
}

function hitPlayer(
  state: TankState,
  player: Player,
  tank: PlayerTank,
  bullet: Bullet,
  events: Events,
): void {
  const { tuning, friendlyFire } = state.setup;
  if (!pierces(state, bullet, tank, events)) return;

  const details = { ...positionOf(tank), player: player.index };
  if (bullet.player !== NO_PLAYER && friendlyFire === "stun") {
    tank.stun = ticks(tuning.stun);
    events.oneShot("stun", { ...details, value: tank.id });
  } else if (tierOf(state, player).survivesHit) {
    player.tier = Math.max(player.tier - 1, 1);
    events.oneShot("armour", { ...details, value: tank.id });
  } else {
    player.tank = null;
    player.lives--;
    player.deaths++;
    player.tier = 1;
    player.respawn = ticks(tuning.respawn);
    events.oneShot("player-destroyed", details);
  }
}
