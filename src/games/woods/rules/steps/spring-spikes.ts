/** Hidden spikes spring up as a hero comes near, and sink again a while after. */

import type { Point } from "../../../../shared/geometry.ts";
import { ticks } from "../../../../shared/time.ts";
import { TILE } from "../../model/level.ts";
import { footOf, Tile } from "../../model/terrain.ts";
import { activeHeroes, type Events, type Spikes, type WoodsState } from "../state.ts";
import { cellsUnder } from "./boxes.ts";

/** How far above the spikes a hero still triggers them. */
const DEPTH = 4 * TILE;

export function springSpikes(state: WoodsState, events: Events): void {
  const { reach, rising, linger } = state.setup.tuning.spikes;
  for (const { x, y } of activeHeroes(state)) {
    const near = { left: x - reach, right: x + reach, top: y, bottom: y + DEPTH };
    for (const cell of cellsUnder(state.terrain, near, Tile.spikes)) {
      let spikes = state.spikes.find((sprung) => sprung.cell === cell);
      if (!spikes) {
        spikes = { cell, out: 0, linger: 0 };
        state.spikes.push(spikes);
        events.oneShot("spikes", baseOf(state, spikes));
      }
      spikes.linger = ticks(linger) + 1;
    }
  }
  for (const spikes of state.spikes) {
    spikes.out = spikes.linger-- > 0 ? Math.min(spikes.out + 1, ticks(rising)) : spikes.out - 1;
  }
  state.spikes = state.spikes.filter((spikes) => spikes.out > 0);
}

export function baseOf({ terrain }: WoodsState, { cell }: Spikes): Point {
  const { x, y } = footOf(terrain, cell);
  return { x, y: y - TILE };
}

/** From 0 to 1. */
export function extensionOf({ setup }: WoodsState, { out }: Spikes): number {
  return out / ticks(setup.tuning.spikes.rising);
}
