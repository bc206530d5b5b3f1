/** Where everyone stands at the start of a maze, and again after a catch. */

import { ticks } from "../../../../shared/time.ts";
import { below } from "../../../../worker/core/random.ts";
import { ahead, type Spot } from "../../model/cells.ts";
import { standingOn } from "../motion.ts";
import type { Hero, Keeper, MazeState } from "../state.ts";

type Scene = Pick<MazeState, "setup" | "landmarks" | "random">;

/** Two heroes start back to back. */
export function heroAtStart(
  { setup, landmarks }: Scene,
  player: number,
): Omit<Hero, "player" | "lives" | "tally"> {
  const apart = setup.players - 1;
  const facing = player < apart ? "left" : "right";
  const spot = ahead(landmarks.start, facing, apart);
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
