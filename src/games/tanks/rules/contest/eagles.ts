/** An eagle takes several hits from the other team, and is shielded for a while after each. */

import { countDown, ticks } from "../../../../shared/time.ts";
import { CELL, centreOf, positionOf, separation } from "../../model/geometry.ts";
import { Tile } from "../../model/terrain.ts";
import type { Bullet, Events } from "../state.ts";
import { rebuildFort } from "../steps/update-fort.ts";
import type { ContestState, Rival } from "./state.ts";

export function hitEagle(state: ContestState, shell: Bullet, shooter: Rival, events: Events): void {
  const eagle = state.eagles.find(
    ({ cell }, team) => team !== shooter.side && separation(centreOf(cell), shell) < CELL,
  );
  if (!eagle || eagle.shield > 0 || eagle.hits === 0) {
    events.oneShot("deflect", positionOf(shell));
    return;
  }
  eagle.hits--;
  eagle.shield = ticks(state.setup.tuning.eagle.recovery);
  shooter.eagleHits++;
  events.oneShot(eagle.hits > 0 ? "eagle-hit" : "eagle-destroyed", centreOf(eagle.cell));
}

export function updateEagles(state: ContestState): void {
  for (const eagle of state.eagles) {
    eagle.shield = countDown(eagle.shield);
    if (eagle.shovel === 0) continue;
    eagle.shovel--;
    rebuildFort(state, eagle.cell, eagle.shovel > 0 ? Tile.steel : Tile.brick);
  }
}
