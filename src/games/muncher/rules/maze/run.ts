/** What a player steers runs until a wall stops it. A turn is buffered until possible, and cuts the corner. */

import {
  type ActionList,
  DIRECTION_NAMES,
  type DirectionName,
  isDirectionName,
} from "../../../../shared/actions.ts";
import { type Ground, isOpen, REVERSE } from "../../model/cells.ts";
import type { MuncherSetup } from "../../model/setup.ts";
import { CELL } from "../../model/snapshot.ts";
import { pastMiddle, shift, strideOf } from "../motion.ts";
import type { Runner } from "../state.ts";

/** Buffers turns, during pauses too. Pressing the current direction cancels one. */
export function bufferTurns(runners: readonly Runner[], actions: readonly ActionList[]): void {
  for (const runner of runners) {
    const asked = actions[runner.player]?.findLast(isDirectionName);
    if (asked) runner.turn = asked === runner.facing ? null : asked;
  }
}

/** Moves for one tick, at `speed` cells a second. */
export function run({ map, tuning }: MuncherSetup, runner: Runner, speed: number): void {
  if (runner.turn && canTurn(map.ground, runner, runner.turn, tuning.cornering * CELL)) {
    runner.facing = runner.turn;
    runner.turn = null;
  }
  advance(map.ground, runner, strideOf(speed));
  recentre(map.ground, runner, strideOf(speed));
}

/** An opening can be taken from a little before its middle until the runner has left its cell. */
function canTurn(ground: Ground, runner: Runner, turn: DirectionName, cornering: number): boolean {
  const isWayOpen = isOpen(ground, runner, turn);
  if (turn === REVERSE[runner.facing]) return isWayOpen || pastMiddle(runner) > 0;
  return isWayOpen && pastMiddle(runner) >= -cornering;
}

function advance(ground: Ground, runner: Runner, stride: number): void {
  const room = isOpen(ground, runner, runner.facing) ? stride : -pastMiddle(runner);
  runner.isMoving = room > 0;
  if (runner.isMoving) shift(ground, runner, runner.facing, Math.min(room, stride));
}

/** After an off-centre turn it also slides to the centre line, so cornering gains ground. */
function recentre(ground: Ground, runner: Runner, stride: number): void {
  for (const side of DIRECTION_NAMES) {
    if (side === runner.facing || side === REVERSE[runner.facing]) continue;
    const short = -pastMiddle(runner, side);
    if (short > 0) shift(ground, runner, side, Math.min(short, stride));
  }
}
