/** Out of a bout, the computer shells whoever has won the most bouts, or the nearest of those. */

import { chance, type Random } from "../../../../../worker/core/random.ts";
import { DIRECTIONS, distanceAhead, HALF_CELL } from "../../../model/geometry.ts";
import { Flag } from "../../../model/snapshot.ts";
import { manhattanDistance } from "../../steps/lanes.ts";
import { type Move, WAIT } from "../follow-plan.ts";
import type { ContestView, SeenRival } from "./senses.ts";
import type { Skill } from "./skill.ts";
import type { Whims } from "./whims.ts";

export function aimMortar(
  { self, enemies, hud }: ContestView,
  skill: Skill,
  whims: Whims,
  random: Random,
): Move {
  const winsOf = ({ player }: SeenRival) => hud.players[player]?.wins ?? 0;
  // Without this last key, a tie would always fall on the lower seat.
  const biasOf = ({ player }: SeenRival) => whims.seatBias[player] ?? 0;
  const [target] = enemies.toSorted(
    (one, other) =>
      winsOf(other) - winsOf(one) ||
      manhattanDistance(self, one) - manhattanDistance(self, other) ||
      biasOf(one) - biasOf(other),
  );
  if (!target) return WAIT;
  const steer = DIRECTIONS.find((way) => distanceAhead(self, way, target) > HALF_CELL) ?? null;
  const isReady = steer === null && !(self.flags & (Flag.reloading | Flag.incoming));
  return { steer, fire: isReady && chance(random, 1 / skill.mortarDelay) };
}
