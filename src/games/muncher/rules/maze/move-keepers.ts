/** Keepers go from the middle of one cell to the next, and choose their way only there. A player's runs as Pip does. */

import { Cell, cellAt, isOpen, isSameSpot, REVERSE } from "../../model/cells.ts";
import { CELL } from "../../model/snapshot.ts";
import { pastMiddle, shift, strideOf } from "../motion.ts";
import {
  type Events,
  isEaten,
  isSprinting,
  isSteered,
  type Keeper,
  type MazeState,
} from "../state.ts";
import { chooseExit } from "./choose-exit.ts";
import { run } from "./run.ts";
import { advanceActivity, waitInShed, wayThroughShed } from "./use-shed.ts";

export function moveKeepers(state: MazeState, events: Events): void {
  for (const keeper of state.keepers) {
    if (keeper.activity === "waiting") waitInShed(keeper, events);
    if (isSteered(keeper)) run(state.setup, keeper, speedOf(state, keeper));
    else moveByItself(state, keeper, events);
  }
}

function moveByItself(state: MazeState, keeper: Keeper, events: Events): void {
  let stride = strideOf(speedOf(state, keeper));
  while (stride > 0 && keeper.activity !== "waiting" && !isSteered(keeper)) {
    steer(state, keeper);
    const past = pastMiddle(keeper);
    const leg = Math.min(stride, past < 0 ? -past : CELL - past);
    shift(state.setup.map.ground, keeper, keeper.facing, leg);
    stride -= leg;
    if (pastMiddle(keeper) === 0) advanceActivity(state, keeper, events);
  }
}

function speedOf(state: MazeState, keeper: Keeper): number {
  const { speeds, hunt } = state.setup.tuning;
  if (isEaten(keeper)) return speeds.eaten;
  if (cellAt(state.setup.map.ground, keeper) === Cell.tunnel) return speeds.tunnel;
  if (hunt && isSprinting(state, keeper)) return hunt.sprint.speed;
  return keeper.isFleeing || keeper.activity === "leaving" ? speeds.fleeing : speeds.keeper;
}

function steer(state: MazeState, keeper: Keeper): void {
  const isAtMiddle = pastMiddle(keeper) === 0;
  const back = REVERSE[keeper.facing];
  // A keeper that has just left the shed cannot reverse into the door.
  const reverses =
    keeper.mustReverse && (!isAtMiddle || isOpen(state.setup.map.ground, keeper, back));
  keeper.mustReverse = false;
  if (reverses) keeper.facing = back;
  else if (isAtMiddle) {
    if (keeper.activity === "homing" && isSameSpot(keeper, state.landmarks.doorstep)) {
      keeper.activity = "entering";
    }
    keeper.facing = wayThroughShed(state, keeper) ?? chooseExit(state, keeper) ?? back;
  }
}
