/** A player with a life left appears, shielded, at their own spawn or else at the other. */

import { ticks } from "../../../../shared/time.ts";
import { centreOf, DOWN, HALF_CELL, UP } from "../../model/geometry.ts";
import { type Events, nextId, type TankState } from "../state.ts";
import { hasRoomAt } from "./driving.ts";

export function spawnPlayers(state: TankState, events: Events): void {
  const { map, tuning } = state.setup;
  for (const player of state.players) {
    if (player.tank || player.lives === 0 || player.respawn > 0 || state.outcome) continue;
    const spawns = player.index === 0 ? map.playerSpawns : map.playerSpawns.toReversed();
    const place = spawns.map(centreOf).find((centre) => hasRoomAt(state, centre));
    if (!place) continue;
    player.tank = {
      id: nextId(state),
      ...place,
      direction: place.y < map.height * HALF_CELL ? DOWN : UP,
      appearing: ticks(tuning.appearing),
      moving: false,
      shield: ticks(tuning.spawnShield),
      stun: 0,
      reload: 0,
      momentum: 0,
      sliding: false,
    };
    events.oneShot("player-appears", { ...place, player: player.index });
  }
}
