/** Which of two heroes gives way when they are too far apart for one screen. */

import { ticks } from "../../../../worker/core/time.ts";
import { TILE } from "../../model/level.ts";
import type { Hero, WoodsState } from "../state.ts";
import { distanceToDoor } from "./door-distance.ts";

/** The screen is less high than it is wide. */
const UPWARD_SHARE = 0.8;
/** A drop of more than this is a fall, and not a way down. */
const LONGEST_DROP = 6 * TILE;
/** Tiles. A smaller difference in the distance to the door is no lead. */
const CLEAR_LEAD = 2;
/** Seconds without input after which a player is waiting, or away. A rider has nothing to press. */
const IDLE = { waiting: 1, away: 5, awayOnBoard: 20 };

/** Null while they are near enough. */
export function chooseFollower(state: WoodsState, first: Hero, second: Hero): Hero | null {
  const { maxApart } = state.setup.tuning;
  const isFarBelow = Math.abs(first.y - second.y) > maxApart * UPWARD_SHARE;
  const isFarAcross = Math.abs(first.x - second.x) > maxApart;
  if (!isFarBelow && !isFarAcross) return null;

  const lower = first.y > second.y ? first : second;
  if (!lower.grounded && lower.y - lower.lastStood.y > LONGEST_DROP) return lower;

  const [idler, other] =
    idleTicks(state, first) > idleTicks(state, second) ? [first, second] : [second, first];
  const isIdleFor = (seconds: number) => idleTicks(state, idler) > ticks(seconds);
  if (isIdleFor(idler.board === null ? IDLE.away : IDLE.awayOnBoard)) return idler;
  if (!isFarAcross) return lower;

  const isWalkingOff = other.vx * (other.x - idler.x) > 0;
  if (isWalkingOff && idler.board === null && isIdleFor(IDLE.waiting)) return idler;

  // Measured to where each has steered, so that drifting ahead on a board is not leading.
  const toGo = (hero: Hero) => distanceToDoor(state.setup.map, hero.steeredTo);
  const lead = toGo(idler) - toGo(other);
  if (Math.abs(lead) > CLEAR_LEAD) return lead > 0 ? idler : other;

  if (idler.board !== null && other.board !== null) return idler;
  const isIdlerMovingOff = (idler.moved.x + other.moved.x) * (idler.x - other.x) > 0;
  return isIdlerMovingOff ? other : idler;
}

function idleTicks({ tick }: WoodsState, { lastInput }: Hero): number {
  return lastInput === null ? Number.POSITIVE_INFINITY : tick - lastInput;
}
