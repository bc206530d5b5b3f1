/** In versus a seat starts by its own panel. A team's seats take its two spawns in turn. */

import type { Point } from "../../../../shared/geometry.ts";
import { teamOf } from "../../../../shared/standings.ts";
import {
  centreOf,
  type Direction,
  DOWN,
  HALF_CELL,
  LEFT,
  RIGHT,
  UP,
} from "../../model/geometry.ts";
import type { Events } from "../state.ts";
import { hasRoomAt } from "../steps/driving.ts";
import { createPlayerTank } from "../steps/spawn-players.ts";
import { type ContestState, loadoutOf, type Rival } from "./state.ts";

const READY = { appearing: 0, spawnShield: 0 };

/** The order of a versus arena's spawns. */
const [BOTTOM_LEFT, TOP_RIGHT, BOTTOM_RIGHT, TOP_LEFT] = [0, 1, 2, 3];
/** Each is on its player's side, whether the two sit side by side or face to face. */
const CORNERS_OF_TWO = [BOTTOM_LEFT, TOP_RIGHT];
const CORNERS_OF_FOUR = [BOTTOM_LEFT, BOTTOM_RIGHT, TOP_LEFT, TOP_RIGHT];
/**
 * By the seat that starts between the others. It seldom wins, so the seats take turns, for which
 * one of them moves to the free corner.
 */
const CORNERS_OF_THREE = [
  [BOTTOM_LEFT, BOTTOM_RIGHT, TOP_LEFT],
  [BOTTOM_LEFT, BOTTOM_RIGHT, TOP_RIGHT],
  [BOTTOM_LEFT, TOP_RIGHT, TOP_LEFT],
];

export function placeAtStart(state: ContestState, player: Rival): void {
  const [place] = spawnsOf(state, player);
  player.sight = null;
  player.respawn = 0;
  if (place) giveTank(state, player, place, READY);
}

export function respawn(state: ContestState, player: Rival, events: Events): void {
  if (state.setup.mode !== "teams" || player.tank || player.respawn > 0) return;
  const place = spawnsOf(state, player).find((spawn) => hasRoomAt(state, spawn));
  if (!place) return;
  giveTank(state, player, place, state.setup.tuning);
  events.oneShot("player-appears", { ...place, player: player.index });
}

/** Which of the party's starts a seat has in this bout. Of three, the last is between the others. */
export function versusStartOf({ setup, rotation }: ContestState, seat: number): number {
  return setup.players === 3 ? (seat + rotation) % 3 : seat;
}

function cornerOf(state: ContestState, seat: number): number | undefined {
  const { players } = state.setup;
  if (players !== 3) return (players === 2 ? CORNERS_OF_TWO : CORNERS_OF_FOUR)[seat];
  return CORNERS_OF_THREE.find((_, other) => versusStartOf(state, other) === 2)?.[seat];
}

/** The player's first choice first. */
function spawnsOf(state: ContestState, { index, side }: Rival): Point[] {
  const { setup, rotation } = state;
  const spawns = setup.map.playerSpawns.map(centreOf);
  if (setup.mode === "versus") {
    return spawns.filter((_, spawn) => spawn === cornerOf(state, index));
  }
  const own = spawns.filter((_, seat) => teamOf(seat) === side);
  return ((index >> 1) + rotation) % 2 === 0 ? own : own.reverse();
}

function giveTank(state: ContestState, player: Rival, place: Point, timers: typeof READY): void {
  const { hits, tier } = loadoutOf(state.setup, player.index);
  player.tank = { ...createPlayerTank(state, place, timers), direction: facingFrom(state, place) };
  player.hits = hits;
  player.tier = tier;
}

/** Toward the centre. On a diagonal it goes clockwise, so that a turned spawn has a turned facing. */
function facingFrom({ setup: { map } }: ContestState, { x, y }: Point): Direction {
  const [across, down] = [map.width * HALF_CELL - x, map.height * HALF_CELL - y];
  const isLevel = Math.abs(across) > Math.abs(down) || across === down;
  if (isLevel) return across > 0 ? RIGHT : LEFT;
  return down > 0 ? DOWN : UP;
}
