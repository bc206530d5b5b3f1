/** How long a threat is open to fire at each point of its lane, given the towers that slow and show. */

import type { Point } from "../../../../shared/geometry.ts";
import { TICKS_PER_SECOND } from "../../../../shared/time.ts";
import type { Tier } from "../../model/tuning/towers.ts";
import { BURN_INTERVAL, THAW } from "../steps/effects.ts";
import { POINTS_PER_CELL } from "./lanes.ts";
import type { Threat } from "./threats.ts";

export interface Support {
  centre: Point;
  tier: Tier;
}

export interface Exposure {
  /** By point: the seconds spent there, counted for more where it is brittle. */
  seconds: number[];
  /** The same, but 0 where it is hidden. */
  seen: number[];
  /** The damage that it takes from burning. */
  burns: number;
}

/** A chill lingers, as though the tower reached this much further. */
const LINGER = 0.3;
/** The part of its way past a tower for which an enemy is alight. */
const ALIGHT = 0.4;
/** An enemy that is still on the road after this many seconds shares the fire with the next wave. */
const OVERLAP = { after: 16, share: 0.4 };

export function isSupport({ chill, aura, burn, fire }: Tier): boolean {
  return (chill ?? aura ?? burn ?? fire) !== undefined;
}

export function exposureOf({ enemy, lane }: Threat, supports: readonly Support[]): Exposure {
  const { speed, armour, sprint, steady = 0, stealth, flight } = enemy;
  const pace = sprint ? 1 + ((sprint.times - 1) * sprint.seconds) / sprint.every : 1;
  const points = lane.points.map(() => ({ pace, brittle: 0, heat: 0, isShown: !stealth }));
  for (const { centre, tier } of supports) {
    const { chill, freeze = 0, aura, burn, fire, range } = tier;
    const moving = steady > 0 ? 1 : THAW / (THAW + freeze * TICKS_PER_SECOND);
    const flame = (burn ?? (flight ? undefined : fire))?.damage ?? 0;
    const heat = flame - (armour * TICKS_PER_SECOND) / BURN_INTERVAL;
    for (const index of lane.coverFrom(centre, chill ? range + LINGER : range)) {
      const point = points[index];
      if (!point) continue;
      if (chill) point.pace = Math.min(point.pace, (1 - chill.slow * (1 - steady)) * moving);
      point.brittle = Math.max(point.brittle, chill?.brittle ?? 0);
      point.heat = Math.max(point.heat, heat);
      point.isShown ||= aura !== undefined;
    }
  }
  let elapsed = 0;
  const seconds = points.map((point) => {
    const time = 1 / (POINTS_PER_CELL * speed * point.pace);
    elapsed += time;
    return time * (1 + point.brittle) * (elapsed > OVERLAP.after ? OVERLAP.share : 1);
  });
  return {
    seconds,
    seen: seconds.map((time, index) => (points[index]?.isShown ? time : 0)),
    burns: seconds.reduce(
      (sum, time, index) => sum + time * ALIGHT * (points[index]?.heat ?? 0),
      0,
    ),
  };
}
