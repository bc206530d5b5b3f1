/**
 * Lookahead: simulates the chase a cell at a time with the keepers' real targeting rules. The
 * snapshot does not say whether they scatter or chase, so it tries both. In a hunt they always chase.
 */

import type { DirectionName } from "../../../../shared/actions.ts";
import { REVERSE } from "../../model/cells.ts";
import { CELL, Flag, Food } from "../../model/snapshot.ts";
import { type Chaser, exitTowards, type TargetingContext, targetOf } from "../maze/targets.ts";
import { pastMiddle } from "../motion.ts";
import type { KeeperMode } from "../state.ts";
import type { Edge, PathNode } from "./graph.ts";
import { type Observation, speedOf } from "./observation.ts";

/** The deepest search, in cells. */
export const LOOKAHEAD_DEPTH = 20;

interface Prediction extends Chaser {
  place: PathNode;
  facing: DirectionName;
  /** Cells past the middle of its place. */
  past: number;
  /** Seconds from now for which it flees. */
  flees: number;
  speed: number;
}

/** How many cells Pip could travel uncaught after taking this edge, up to `depth`. */
export function lookAhead(observation: Observation, way: Edge, depth: number): number {
  const { setup, graph, hero, here, fright } = observation;
  const predictions = setup.tuning.keepers.flatMap(({ kind, corner }, index): Prediction[] => {
    const keeper = observation.keepers[index];
    if (!keeper || keeper.flags & (Flag.eaten | Flag.waiting)) return [];
    const outside = graph.placeAt(keeper);
    const place = outside ?? graph.doorstep;
    const past = outside ? pastMiddle(keeper) / CELL : keeper.y / CELL - place.row - 0.5;
    const flees = keeper.flags & Flag.fleeing ? fright : 0;
    const { column, row } = place;
    const facing = outside ? keeper.facing : "down";
    return [
      { kind, corner, column, row, place, facing, past, flees, speed: speedOf(setup, keeper) },
    ];
  });
  // Pip has just entered his cell: he must cross it to go on, but can turn back at once.
  const isBack = way.direction === REVERSE[hero.facing];
  const first = isBack ? way : { direction: hero.facing, to: here };
  const under = (order: KeeperMode) =>
    run({ observation, order, depth }, predictions, first, 0, isBack ? undefined : [way]);
  return setup.tuning.hunt ? under("chase") : Math.min(under("chase"), under("scatter"));
}

function run(
  search: { observation: Observation; order: KeeperMode; depth: number },
  before: Prediction[],
  { direction, to: place }: Edge,
  steps: number,
  onward = place.ways.filter((way) => way.direction !== REVERSE[direction]),
): number {
  const { observation, order, depth } = search;
  const { setup, partners, food } = observation;
  const time = steps / setup.tuning.speeds.hero;
  const heroes = [{ column: place.column, row: place.row, facing: direction }, ...partners];
  const targeting = { setup, order, keepers: before, heroes };
  const after = before.map((predicted) => advance(targeting, predicted, time));
  const catches = (predicted: Prediction) => predicted.place === place && predicted.flees <= time;
  if (before.some(catches)) return steps;
  if (steps === depth || food[place.index] === Food.chilli) return depth;
  if (after.some(catches)) return steps;

  let longest = steps;
  for (const way of onward) {
    if (longest < depth) longest = Math.max(longest, run(search, after, way, steps + 1));
  }
  return longest;
}

/** Where a keeper gets to while Pip crosses one cell. */
function advance(targeting: TargetingContext, before: Prediction, time: number): Prediction {
  const { speeds } = targeting.setup.tuning;
  const predicted = { ...before };
  const speed = predicted.place.isTunnel
    ? speeds.tunnel
    : predicted.flees > time
      ? speeds.fleeing
      : predicted.speed;
  for (let left = speed / speeds.hero; left > 0; ) {
    if (predicted.past === 0) predicted.facing = exitOf(targeting, predicted);
    const next = predicted.past < 0 ? 0 : 0.5;
    const leg = Math.min(left, next - predicted.past);
    predicted.past = leg < left ? next : predicted.past + leg;
    left -= leg;
    if (predicted.past < 0.5) continue;
    predicted.place =
      predicted.place.ways.find((way) => way.direction === predicted.facing)?.to ?? predicted.place;
    predicted.column = predicted.place.column;
    predicted.row = predicted.place.row;
    predicted.past = -0.5;
  }
  return predicted;
}

function exitOf(targeting: TargetingContext, predicted: Prediction): DirectionName {
  const back = REVERSE[predicted.facing];
  const exits = predicted.place.ways.map((way) => way.direction).filter((exit) => exit !== back);
  return (
    (exits.length > 1 ? exitTowards(targetOf(targeting, predicted), predicted, exits) : exits[0]) ??
    back
  );
}
