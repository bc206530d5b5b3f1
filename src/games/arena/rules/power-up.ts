/** The one power-up, which lies at the centre and doubles damage. */

import { distance } from "../../../shared/geometry.ts";
import { shuffled } from "../../../worker/core/random.ts";
import { overlaps } from "./geometry.ts";
import { centreOf } from "./spawning.ts";
import { type ArenaState, atTank, type Events, living } from "./state.ts";

export function isPowerUpAvailable({ setup, powerUpIn }: ArenaState): boolean {
  return setup.map.hasPowerUp && powerUpIn === 0;
}

/** Of several tanks that touch it, the nearest takes it. */
export function updatePowerUp(state: ArenaState, events: Events): void {
  const { map, tuning } = state.setup;
  if (!isPowerUpAvailable(state)) {
    if (state.powerUpIn === 0 || --state.powerUpIn > 0) return;
    events.oneShot("power-appear", { x: map.width / 2, y: map.height / 2 });
    return;
  }
  const centre = centreOf(map);
  const touching = living(state).filter((tank) => overlaps(tank, centre));
  const [taker] = shuffled(state.random, touching).sort(
    (one, other) => distance(one, centre) - distance(other, centre),
  );
  if (!taker) return;
  taker.power = tuning.powerUp.lasts;
  state.powerUpIn = tuning.powerUp.returns;
  events.oneShot("power-take", atTank(taker));
}
