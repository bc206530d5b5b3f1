/** A knife launches off screen, timed to meet a running hero at its map position. */

import type { Point } from "../../../../shared/geometry.ts";
import { TICKS_PER_SECOND } from "../../../../shared/time.ts";
import { activeHeroes, type Events, type WoodsState } from "../state.ts";

/** Pixels past its map position at which a knife is off every screen and is removed. */
const RANGE = 400;

export function flyKnives(state: WoodsState, events: Events): void {
  const { map, tuning } = state.setup;
  const { speed, warning } = tuning.knife;
  const lead = activeHeroes(state).reduce((x, hero) => Math.max(x, hero.x), -Infinity);
  map.knives.forEach((mark, index) => {
    const knife = state.knives[index];
    if (typeof knife === "number") {
      state.knives[index] = knife < mark.x - RANGE ? "gone" : knife - speed / TICKS_PER_SECOND;
    } else if (knife === "waiting" && lead >= mark.x - tuning.run * warning) {
      state.knives[index] = mark.x + speed * warning;
      events.oneShot("knife");
    }
  });
}

export function knivesInFlight({ knives, setup }: WoodsState): (Point & { index: number })[] {
  const flying: (Point & { index: number })[] = [];
  knives.forEach((x, index) => {
    if (typeof x === "number") flying.push({ index, x, y: setup.map.knives[index]?.y ?? 0 });
  });
  return flying;
}
