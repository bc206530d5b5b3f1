import { ticks } from "../../../../shared/time.ts";
import { positionOf } from "../../model/geometry.ts";
import { type Events, nextId, type Tank } from "../state.ts";
import { type ContestState, loadoutOf, type Rival } from "./state.ts";

/** In teams its player waits for another. In versus they are out, and take over a mortar. */
export function destroyTank(state: ContestState, player: Rival, tank: Tank, events: Events): void {
  const { setup } = state;
  const place = positionOf(tank);
  player.tank = null;
  player.hits = 0;
  player.deaths++;
  player.respawn = ticks(loadoutOf(setup, player.index).respawn);
  if (setup.mode === "versus") {
    player.sight = { id: nextId(state), ...place, reload: player.respawn, flight: 0 };
  }
  events.oneShot("player-destroyed", { ...place, player: player.index });
}
