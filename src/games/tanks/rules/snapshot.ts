import type { Positioned } from "../../../shared/entity-table.ts";
import type { Snapshot } from "../../../shared/snapshot.ts";
import { TICKS_PER_SECOND, ticks } from "../../../shared/time.ts";
import { ENEMY_KINDS } from "../model/level.ts";
import {
  BONUS_KINDS,
  EntityType,
  Flag,
  NO_PLAYER,
  TANK_ENTITIES,
  type TankEntity,
  type TankHud,
} from "../model/snapshot.ts";
import { type Tank, type TankState, totalScoreOf } from "./state.ts";
import { lenderFor } from "./steps/borrow-lives.ts";

export function snapshot(state: TankState): Snapshot<TankHud> {
  const { shovelBlinks } = state.setup.tuning.bonuses;
  return {
    entities: TANK_ENTITIES.pack(entitiesOf(state)),
    terrain: state.terrain,
    hud: {
      enemiesLeft: state.enemies.length + state.reserve.length,
      players: state.players.map((player) => ({
        lives: player.lives,
        tier: player.tier,
        score: totalScoreOf(state, player),
        canBorrow: lenderFor(state, player) !== undefined,
      })),
      pickup: state.pickup,
      timers: {
        clock: Math.ceil(state.freeze / TICKS_PER_SECOND),
        shovel: Math.ceil(state.shovel / TICKS_PER_SECOND),
      },
      eagleStands: state.eagleStands,
      isOwnGoal: state.isOwnGoal,
      fortExpiring: state.shovel > 0 && state.shovel <= ticks(shovelBlinks),
      outcome: state.outcome,
    },
  };
}

function entitiesOf(state: TankState): TankEntity[] {
  const warning = ticks(state.setup.tuning.bonuses.blinks);
  const timed = (timer: number, flag: number) =>
    timer === 0 ? 0 : flag | (timer <= warning ? Flag.expiring : 0);
  const entities: TankEntity[] = [];

  for (const { tank, tier, index } of state.players) {
    if (!tank) continue;
    const flags = flagsOf(tank) | timed(tank.shield, Flag.shielded) | when(tank.stun, Flag.stunned);
    entities.push(entity(tank, EntityType.player, tier, tank.direction, flags, index));
  }
  for (const enemy of state.enemies) {
    const flags =
      flagsOf(enemy) | timed(state.freeze, Flag.frozen) | when(enemy.carrier, Flag.carrier);
    const kind = ENEMY_KINDS.indexOf(enemy.kind);
    const { direction, damage } = enemy;
    entities.push(entity(enemy, EntityType.enemy, kind, direction, flags, NO_PLAYER, damage));
  }
  for (const bullet of state.bullets) {
    entities.push(entity(bullet, EntityType.bullet, 0, bullet.heading, 0, bullet.player));
  }
  for (const bonus of state.bonuses) {
    const kind = BONUS_KINDS.indexOf(bonus.kind);
    entities.push(entity(bonus, EntityType.bonus, kind, 0, timed(bonus.left, 0), NO_PLAYER));
  }
  return entities;
}

function when(condition: boolean | number, flag: number): number {
  return condition ? flag : 0;
}

function flagsOf(tank: Tank): number {
  return when(tank.appearing, Flag.appearing) | when(tank.moving, Flag.moving);
}

function entity(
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
