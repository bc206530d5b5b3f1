/** Keepers leave the shed in turn. An eaten one goes back to its stall, mends, and leaves again. */

import type { DirectionName } from "../../../../shared/actions.ts";
import { countDown, ticks } from "../../../../worker/core/time.ts";
import { isSameSpot } from "../../model/cells.ts";
import type { Events, Keeper, MazeState } from "../state.ts";
import { stallOf } from "./take-places.ts";

export function waitInShed(keeper: Keeper, events: Events): void {
  keeper.wait = countDown(keeper.wait);
  if (keeper.wait > 0) return;
  keeper.errand = "leaving";
  events.oneShot("keeper-leaves", { x: keeper.x, y: keeper.y });
}

/** Undefined for a keeper that is neither leaving nor entering. */
export function wayThroughShed(
  { landmarks }: MazeState,
  keeper: Keeper,
): DirectionName | undefined {
  const { door } = landmarks;
  const across = (column: number) => (column < keeper.column ? "left" : "right");
  if (keeper.errand === "leaving")
    return keeper.column === door.column ? "down" : across(door.column);
  if (keeper.errand !== "entering") return undefined;
  return keeper.row >= door.row ? "up" : across(door.column + keeper.stall);
}

/** Ends the errand of a keeper that has come to the doorstep from inside, or to its stall. */
export function finishErrand(
  { landmarks, setup }: MazeState,
  keeper: Keeper,
  events: Events,
): void {
  if (keeper.errand === "leaving" && isSameSpot(keeper, landmarks.doorstep)) {
    keeper.errand = "patrolling";
  }
  if (keeper.errand === "entering" && isSameSpot(keeper, stallOf(landmarks.door, keeper.stall))) {
    keeper.errand = "waiting";
    keeper.facing = "down";
    keeper.wait = ticks(setup.tuning.mending);
    events.oneShot("keeper-home", { x: keeper.x, y: keeper.y });
  }
}
