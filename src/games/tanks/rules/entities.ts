/** The rows of the entity table. */

import type { Positioned } from "../../../shared/entity-table.ts";
import { BONUS_KINDS, EntityType, Flag, NO_PLAYER, type TankEntity } from "../model/snapshot.ts";
import type { Battle, Driver, PlayerTank, Tank } from "./state.ts";

/** `warning` is how many ticks before its end a timer shows as expiring. */
export function playerEntity(
  { tier, index }: Driver,
  tank: PlayerTank,
  warning: number,
  damage = 0,
): TankEntity {
  const flags =
    flagsOf(tank) | timed(tank.shield, warning, Flag.shielded) | when(tank.stun, Flag.stunned);
  return entity(tank, EntityType.player, tier, tank.direction, flags, index, damage);
}

export function addBulletsAndBonuses(entities: TankEntity[], state: Battle, warning: number): void {
  for (const bullet of state.bullets) {
    entities.push(entity(bullet, EntityType.bullet, 0, bullet.heading, 0, bullet.player));
  }
  for (const bonus of state.bonuses) {
    const kind = BONUS_KINDS.indexOf(bonus.kind);
    entities.push(
      entity(bonus, EntityType.bonus, kind, 0, timed(bonus.left, warning, 0), NO_PLAYER),
    );
  }
}

export function timed(timer: number, warning: number, flag: number): number {
  return timer === 0 ? 0 : flag | (timer <= warning ? Flag.expiring : 0);
}

export function when(condition: boolean | number, flag: number): number {
  return condition ? flag : 0;
}

export function flagsOf(tank: Tank): number {
  return when(tank.appearing, Flag.appearing) | when(tank.moving, Flag.moving);
}

export function entity(
  { id, x, y }: Positioned,
  type: number,
  variant: number,
  facing: number,
  flags: number,
  player: number,
  damage = 0,
): TankEntity {
  return { id, x, y, type, variant, facing, flags, player, damage };
}
