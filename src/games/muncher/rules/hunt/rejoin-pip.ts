/** A caught Pip comes back as far from the keepers as can be, so that none can lie in wait. */

import { countDown, ticks } from "../../../../shared/time.ts";
import {
  Cell,
  cellAt,
  exitsOf,
  indexOf,
  isPath,
  type Spot,
  spotsOf,
  stepsFrom,
} from "../../model/cells.ts";
import { heroOn } from "../maze/start-positions.ts";
import { minBy } from "../motion.ts";
import type { Events, HuntState } from "../state.ts";

export function rejoinPip(state: HuntState, events: Events): void {
  const { map, tuning } = state.setup;
  const [pip] = state.heroes;
  pip.shield = countDown(pip.shield);
  if (pip.caught === null) return;
  pip.caught++;
  if (pip.caught < ticks(tuning.rejoin)) return;
  const spot = safestSpot(state);
  const facing = exitsOf(map.ground, spot)[0] ?? pip.facing;
  Object.assign(pip, heroOn(spot, facing), { shield: ticks(tuning.shield), lives: tuning.lives });
  events.oneShot("rejoin", { x: pip.x, y: pip.y, player: pip.player });
}

/** Never on a chilli, which would reward being caught, nor half hidden in a tunnel. */
function safestSpot({ setup, keepers, landmarks }: HuntState): Spot {
  const { ground } = setup.map;
  const reaches = keepers.map((keeper) =>
    stepsFrom(ground, isPath(ground, keeper) ? keeper : landmarks.doorstep),
  );
  const spots = spotsOf(ground).filter((spot) => cellAt(ground, spot) === Cell.seed);
  const room = (spot: Spot) =>
    Math.min(...reaches.map((steps) => steps[indexOf(ground, spot)] ?? 0));
  return minBy(spots, (spot) => -room(spot)) ?? landmarks.start;
}
