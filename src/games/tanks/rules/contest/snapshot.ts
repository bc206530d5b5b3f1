import type { Snapshot } from "../../../../shared/snapshot.ts";
import { TICKS_PER_SECOND, ticks } from "../../../../shared/time.ts";
import type { ContestHud } from "../../model/contest/snapshot.ts";
import { EntityType, Flag, TANK_ENTITIES, type TankEntity } from "../../model/snapshot.ts";
import { addBulletsAndBonuses, entity, playerEntity, when } from "../entities.ts";
import { ticksToDeadline } from "./closing-walls.ts";
import { type ContestState, isMatchDecided, loadoutOf, winsOf } from "./state.ts";

export function snapshot(state: ContestState): Snapshot<ContestHud> {
  const { phase, bouts, rings } = state;
  const left = phase === "countdown" ? state.wait : ticksToDeadline(state);
  return {
    entities: TANK_ENTITIES.pack(entitiesOf(state)),
    terrain: state.terrain,
    hud: {
      bout: bouts.length + (phase === "verdict" ? 0 : 1),
      phase,
      clock: Math.ceil(left / TICKS_PER_SECOND),
      rings,
      isWarning: phase === "fight" && left <= ticks(state.setup.tuning.walls.warning),
      winner: phase === "verdict" ? (bouts.at(-1) ?? null) : null,
      isOver: isMatchDecided(state),
      players: state.players.map(({ side, hits, tier }) => ({
        wins: winsOf(state, side),
        hits,
        tier,
      })),
      eagles: state.eagles.map(({ hits, shield }) => ({ hits, isShielded: shield > 0 })),
    },
  };
}

function entitiesOf(state: ContestState): TankEntity[] {
  const warning = ticks(state.setup.tuning.bonuses.blinks);
  const entities: TankEntity[] = [];
  for (const player of state.players) {
    const { tank, sight, index, hits } = player;
    const damage = Math.max(loadoutOf(state.setup, index).hits - hits, 0);
    if (tank) entities.push(playerEntity(player, tank, warning, damage));
    if (!sight) continue;
    const flags = sight.flight > 0 ? Flag.incoming : when(sight.reload, Flag.reloading);
    entities.push(entity(sight, EntityType.sight, 0, 0, flags, index));
  }
  addBulletsAndBonuses(entities, state, warning);
  return entities;
}
