/** A player with a life left appears, shielded, at their own spawn or else at another. */

import type { Point } from "../../../../shared/geometry.ts";
import { ticks } from "../../../../shared/time.ts";
import { centreOf, DOWN, HALF_CELL, UP } from "../../model/geometry.ts";
import { startsOf } from "../../model/party.ts";
import type { Tuning } from "../../model/setup.ts";
import { type Battle, type Events, nextId, type PlayerTank, type TankState } from "../state.ts";
import { hasRoomAt } from "./driving.ts";

export function spawnPlayers(state: TankState, events: Events): void {
  const { map, tuning } = state.setup;
  for (const player of state.players) {
    if (player.tank || player.lives === 0 || player.respawn > 0 || state.outcome) continue;
    const starts = startsOf(map, state.players.length);
    const spawns = [...starts.splice(player.index, 1), ...starts];
    const place = spawns.map(centreOf).find((centre) => hasRoomAt(state, centre));
    if (!place) continue;
    player.tank = createPlayerTank(state, place, tuning);
    events.oneShot("player-appears", { ...place, player: player.index });
  }
}

/** It faces the far half of the field. */
export function createPlayerTank(
  state: Battle,
  place: Point,
  { appearing, spawnShield }: Pick<Tuning, "appearing" | "spawnShield">,
): PlayerTank {
  return {
    id: nextId(state),
    ...place,
    direction: 2 * place.y < state.terrain.rows * HALF_CELL ? DOWN : UP,
    appearing: ticks(appearing),
    moving: false,
    shield: ticks(spawnShield),
    stun: 0,
    reload: 0,
    momentum: 0,
    sliding: false,
  };
}
