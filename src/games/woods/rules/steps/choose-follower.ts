/** Chooses which hero is carried when two are too far apart for one screen. */

import { ticks } from "../../../../shared/time.ts";
import { TILE } from "../../model/level.ts";
import type { Hero, WoodsState } from "../state.ts";
import { distanceToDoor } from "./door-distance.ts";

/** The vertical limit as a fraction of `maxApart`, since the screen is wider than it is high. */
const UPWARD_SHARE = 0.8;
/** A longer drop counts as an accidental fall. */
const LONGEST_DROP = 6 * TILE;
/** The smallest difference in distance to the door, in tiles, that counts as a lead. */
const CLEAR_LEAD = 2;
/** Idle thresholds in seconds. Riding a board needs no input, so it gets longer. */
const IDLE = { waiting: 1, away: 5, awayOnBoard: 20 };

/** Returns null while they are close enough. */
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

  // Use `steeredTo`, so that being carried ahead by a board does not count as leading.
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
