import type { Snapshot } from "../../../shared/snapshot.ts";
import { TICKS_PER_SECOND, ticks } from "../../../shared/time.ts";
import { ENEMY_KINDS } from "../model/level.ts";
import {
  EntityType,
  Flag,
  NO_PLAYER,
  TANK_ENTITIES,
  type TankEntity,
  type TankHud,
} from "../model/snapshot.ts";
import { addBulletsAndBonuses, entity, flagsOf, playerEntity, timed, when } from "./entities.ts";
import { type TankState, totalScoreOf } from "./state.ts";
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
  const entities: TankEntity[] = [];
  for (const player of state.players) {
    if (player.tank) entities.push(playerEntity(player, player.tank, warning));
  }
  for (const enemy of state.enemies) {
    const flags =
      flagsOf(enemy) |
      timed(state.freeze, warning, Flag.frozen) |
      when(enemy.carrier, Flag.carrier);
    const kind = ENEMY_KINDS.indexOf(enemy.kind);
    const { direction, damage } = enemy;
    entities.push(entity(enemy, EntityType.enemy, kind, direction, flags, NO_PLAYER, damage));
  }
  addBulletsAndBonuses(entities, state, warning);
  return entities;
}
