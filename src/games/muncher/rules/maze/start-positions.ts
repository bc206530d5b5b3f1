/** Where everyone stands at the start of a maze, and again after a catch. */

import type { DirectionName } from "../../../../shared/actions.ts";
import { ticks } from "../../../../shared/time.ts";
import { below } from "../../../../worker/core/random.ts";
import { type Spot, walk } from "../../model/cells.ts";
import { standingOn } from "../motion.ts";
import type { Hero, Keeper, MazeState } from "../state.ts";

type Scene = Pick<MazeState, "setup" | "landmarks" | "random">;

/** Each seat's way from the start, and its steps along the path, when there are several. */
const PARTY_STARTS = [
  ["left", 1],
  ["right", 1],
  ["left", 3],
  ["right", 3],
] as const;

/** Two heroes start back to back, and any others further out. */
export function heroAtStart({ setup, landmarks }: Scene, player: number) {
  const [way, steps] = (setup.players > 1 && PARTY_STARTS[player]) || (["right", 0] as const);
  const { spot, facing } = walk(setup.map.ground, landmarks.start, way, steps);
  return heroOn(spot, facing);
}

export function heroOn(
  spot: Spot,
  facing: DirectionName,
): Omit<Hero, "player" | "lives" | "tally"> {
  return { ...standingOn(spot, facing), turn: null, isMoving: false, caught: null, shield: 0 };
}

/** Of those that start outside, the first is on the doorstep and any other is behind the shed. */
export function keepersAtStart({ setup, landmarks, random }: Scene): Keeper[] {
  const { keepers, dawdle } = setup.tuning;
  const doorkeeper = keepers.findIndex(({ leavesAfter }) => leavesAfter === 0);
  return keepers.map(({ kind, corner, stall, leavesAfter }, index) => {
    const outside = index === doorkeeper ? landmarks.doorstep : landmarks.fruit;
    const isInside = leavesAfter > 0;
    return {
      kind,
      ...standingOn(isInside ? stallOf(landmarks.door, stall) : outside, "down"),
      activity: isInside ? "waiting" : "patrolling",
      wait: isInside ? ticks(leavesAfter) + below(random, ticks(dawdle)) : 0,
      isFleeing: false,
      mustReverse: false,
      corner,
      stall,
    };
  });
}

export function stallOf(door: Spot, stall: number): Spot {
  return { column: door.column + stall, row: door.row - 1 };
}
