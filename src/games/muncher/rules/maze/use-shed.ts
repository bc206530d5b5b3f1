/** Keepers leave the shed in turn. An eaten one returns to its stall, waits, and leaves again. */

import type { DirectionName } from "../../../../shared/actions.ts";
import { countDown, ticks } from "../../../../shared/time.ts";
import { isSameSpot } from "../../model/cells.ts";
import type { Events, Keeper, MazeState } from "../state.ts";
import { stallOf } from "./start-positions.ts";

export function waitInShed(keeper: Keeper, events: Events): void {
  keeper.wait = countDown(keeper.wait);
  if (keeper.wait > 0) return;
  keeper.activity = "leaving";
  events.oneShot("keeper-leaves", { x: keeper.x, y: keeper.y });
}

/** Undefined for a keeper that is neither leaving nor entering. */
export function wayThroughShed(
  { landmarks }: MazeState,
  keeper: Keeper,
): DirectionName | undefined {
  const { door } = landmarks;
  const across = (column: number) => (column < keeper.column ? "left" : "right");
  if (keeper.activity === "leaving")
    return keeper.column === door.column ? "down" : across(door.column);
  if (keeper.activity !== "entering") return undefined;
  return keeper.row >= door.row ? "up" : across(door.column + keeper.stall);
}

/** Advances the activity of a keeper that has reached the doorstep from inside, or its stall. */
export function advanceActivity(
  { landmarks, setup }: MazeState,
  keeper: Keeper,
  events: Events,
): void {
  if (keeper.activity === "leaving" && isSameSpot(keeper, landmarks.doorstep)) {
    keeper.activity = "patrolling";
  }
  if (keeper.activity === "entering" && isSameSpot(keeper, stallOf(landmarks.door, keeper.stall))) {
    keeper.activity = "waiting";
    keeper.facing = "down";
    keeper.wait = ticks(setup.tuning.mending);
    events.oneShot("keeper-home", { x: keeper.x, y: keeper.y });
  }
}
