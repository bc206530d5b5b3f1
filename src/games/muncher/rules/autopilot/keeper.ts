/** Steers a player's keeper: closes on Pip while leaving him the least of the maze, or flees. */

import { REVERSE } from "../../model/cells.ts";
import { EntityType, Flag, Food, type MuncherEntity } from "../../model/snapshot.ts";
import { minBy, spotOf } from "../motion.ts";
import type { Edge, MazeGraph, PathNode } from "./graph.ts";
import { decode, type SeenEntity } from "./observation.ts";
import type { Skill } from "./skills.ts";

interface KeeperObservation {
  graph: MazeGraph;
  own: SeenEntity;
  here: PathNode;
  /** Everything on the field, this keeper included. */
  seen: readonly MuncherEntity[];
  food: readonly number[];
}

/** In cells of detour. It keeps a keeper from dithering between two ways. */
const TURNING_BACK = 2.5;
/** Steps. A cunning keeper backs away from a Pip who is this near a chilli, and nearer than itself. */
const CHILLI_ALARM = 3;

export function chooseKeeperWay(
  observation: KeeperObservation,
  { cunning, lead }: Skill,
): Edge | undefined {
  const { graph, own, here, seen, food } = observation;
  const pip = seen.find(({ type, flags }) => type === EntityType.hero && !(flags & Flag.caught));
  // While Pip is away, the middle of the maze is nearest to wherever he comes back.
  const fromPip = graph.stepsFrom((pip && expectedPlace(graph, pip, lead)) ?? graph.doorstep);
  const gap = ({ index }: PathNode) => fromPip[index] ?? 0;
  const turning = ({ direction }: Edge) => (direction === REVERSE[own.facing] ? TURNING_BACK : 0);

  const fromHere = graph.stepsFrom(here);
  const isChilliLost = (place: PathNode) =>
    food[place.index] === Food.chilli &&
    gap(place) <= Math.min(CHILLI_ALARM, (fromHere[place.index] ?? 0) - 1);
  if (own.flags & Flag.fleeing || (pip && cunning > 0 && graph.paths.some(isChilliLost))) {
    return minBy(here.ways, (way) => turning(way) - 2 * gap(way.to));
  }

  const fromOthers = seen.flatMap((other) => {
    const isThreat =
      other.type === EntityType.keeper && !(other.flags & (Flag.fleeing | Flag.eaten));
    const place = isThreat && other.player !== own.player && graph.placeAt(spotOf(other));
    return place ? [graph.stepsFrom(place)] : [];
  });
  const reachesFirst = (place: PathNode, steps: readonly number[]) =>
    gap(place) < (steps[place.index] ?? 0);
  const open = graph.paths.filter((place) =>
    fromOthers.every((steps) => reachesFirst(place, steps)),
  );
  return minBy(here.ways, (way) => {
    const steps = graph.stepsFrom(way.to);
    const room = open.filter((place) => reachesFirst(place, steps)).length;
    return 2 * gap(way.to) + cunning * room + turning(way);
  });
}

/** Where Pip will be after running straight on for some cells, or as far as he can. */
function expectedPlace(graph: MazeGraph, seen: MuncherEntity, cells: number): PathNode | undefined {
  const pip = decode(seen);
  let place = graph.placeAt(pip);
  for (let step = 0; step < cells; step++) {
    place = place?.ways.find(({ direction }) => direction === pip.facing)?.to ?? place;
  }
  return place;
}
