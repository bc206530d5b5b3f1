/** In versus the seats move round the spawns from bout to bout. A team keeps to its own two. */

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

/** Which of the map's spawns a seat has in this bout. */
export function versusSpawnOf({ setup, rotation }: ContestState, seat: number): number {
  return (seat + rotation) % setup.players;
}

/** The player's first choice first. */
function spawnsOf(state: ContestState, { index, side }: Rival): Point[] {
  const { setup, rotation } = state;
  const spawns = setup.map.playerSpawns.map(centreOf);
  if (setup.mode === "versus") {
    return spawns.filter((_, spawn) => spawn === versusSpawnOf(state, index));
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
