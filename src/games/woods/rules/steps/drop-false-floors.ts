import { ticks } from "../../../../shared/time.ts";
import { Tile } from "../../model/terrain.ts";
import { activeHeroes, type Events, type WoodsState } from "../state.ts";
import { bodyOf, cellsUnder } from "./boxes.ts";
import { clearConnected } from "./clear-connected.ts";

/** A false floor drops, all in one piece, a moment after it is stood on. */
export function dropFalseFloors(state: WoodsState, events: Events): void {
  for (const drop of state.drops) {
    if (--drop.left <= 0) clearConnected(state, drop.cell, "crumble", events);
  }
  state.drops = state.drops.filter((drop) => drop.left > 0);

  for (const hero of activeHeroes(state)) {
    if (!hero.grounded) continue;
    for (const cell of cellsUnder(state.terrain, bodyOf(hero, 0, 1), Tile.falseFloor)) {
      if (state.drops.some((drop) => drop.cell === cell)) continue;
      state.drops.push({ cell, left: ticks(state.setup.tuning.falseFloor) });
    }
  }
}
