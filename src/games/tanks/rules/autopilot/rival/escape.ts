/** Gets out from under a closing wall or a mortar's shell. */

import type { Point } from "../../../../../shared/geometry.ts";
import { DIRECTIONS, distanceAhead, separation } from "../../../model/geometry.ts";
import { BLAST_REACH } from "../../contest/mortar.ts";
import { TANK_WIDTH } from "../../reach.ts";
import type { CostMap } from "../cost-map.ts";
import type { Goal, Move, Plan } from "../follow-plan.ts";
import { neighbour, placeOf, type StepCost } from "../search.ts";
import { isInsideRing } from "./arena-terrain.ts";
import { driveTo, type GoalContext } from "./goals.ts";
import type { ContestView } from "./senses.ts";

/** Ticks. There is no time to wait for another tank to move, so any way round it is better. */
const BLOCKED = 1000;

/** Whether a ring of wall or a mortar's shell is about to land there. */
export function isDangerous({ setup, fallingRing, blasts }: ContestView, place: Point): boolean {
  if (fallingRing !== null && !isInsideRing(setup.map, fallingRing, place)) return true;
  return blasts.some((blast) => separation(blast, place) <= BLAST_REACH);
}

export function escapeCost(view: ContestView, costMap: CostMap): StepCost {
  const { terrain, others } = view;
  const usual = costMap.stepCost(view);
  return (from, direction, arrivedBy) => {
    const to = placeOf(terrain, neighbour(terrain, from, direction));
    const isBlocked = others.some((tank) => separation(tank, to) < TANK_WIDTH);
    return usual(from, direction, arrivedBy) + (isBlocked ? BLOCKED : 0);
  };
}

export function escapeGoal({ view, routes }: GoalContext): Goal | undefined {
  const refuge = routes.reached.find(
    (crossing) => !isDangerous(view, placeOf(view.terrain, crossing)),
  );
  return refuge === undefined ? undefined : driveTo(refuge);
}

/** A route ends when its last crossing is the nearest, which may leave part of the tank exposed. */
export function finishEscape({ self, terrain }: ContestView, { route }: Plan, move: Move): Move {
  const [refuge, ...rest] = route;
  if (refuge === undefined || rest.length > 0) return move;
  const place = placeOf(terrain, refuge);
  return { ...move, steer: DIRECTIONS.find((way) => distanceAhead(self, way, place) > 0) ?? null };
}
