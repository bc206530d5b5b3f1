/** Finds a route from a setup, or describes what blocks it. */

import { TILE } from "../../../../src/games/woods/model/level.ts";
import type { WoodsSetup } from "../../../../src/games/woods/model/setup.ts";
import { footOf, Tile } from "../../../../src/games/woods/model/terrain.ts";
import type { Inputs } from "../../../../src/games/woods/rules/autopilot/route.ts";
import {
  heroOf,
  playInputs,
  playTick,
} from "../../../../src/games/woods/rules/autopilot/simulation.ts";
import { create } from "../../../../src/games/woods/rules/create.ts";
import type { WoodsState } from "../../../../src/games/woods/rules/state.ts";
import type { Point } from "../../../../src/shared/geometry.ts";
import { TICKS_PER_SECOND } from "../../../../src/shared/time.ts";
import type { Failure } from "./failure-log.ts";
import { footholdsFrom } from "./footholds.ts";
import { searchRoute } from "./search.ts";
import { tightPresses } from "./timing-windows.ts";
import { distanceTo, planWaypoints } from "./waypoints.ts";

export interface RouteResult {
  /** The route, or the best partial one. */
  inputs: Inputs;
  /** Empty if the route wins. */
  obstacles: string[];
}

const CAUSES: Record<Failure["cause"], string> = {
  fell: "fell out of the level at",
  thorns: "touched thorns at",
  spikes: "touched spikes at",
  monster: "touched a monster at",
  knife: "met a knife at",
  boss: "lost to the boss at",
  door: "touched the shut door at",
  tight: "had under 100 ms for a jump or slide near",
  stranded: "could no longer reach it, or the door, from",
};

export function tileOf({ x, y }: Point): string {
  return `(${Math.floor(x / TILE)}, ${Math.ceil(y / TILE) - 1})`;
}

export function secondsOf(inputs: Inputs): string {
  return `${(inputs.length / TICKS_PER_SECOND).toFixed(1)} s`;
}

/** The route takes every tile of the `wanted` kinds. */
export function findRoute(setup: WoodsSetup, wanted: number): RouteResult {
  const start = create(setup, 0);
  const waypoints = planWaypoints(start, wanted);
  const search = searchRoute(start, waypoints);
  const { inputs } = search;
  if (search.isFound) {
    const obstacles = tightPresses(start, inputs).map(({ action, tick }) => {
      const place = tileOf(heroOf(playInputs(start, inputs.slice(0, tick))));
      return `the ${action} at ${place} has under 100 ms`;
    });
    return { inputs, obstacles };
  }
  const reached = tileOf(heroOf(playInputs(start, inputs)));
  const goal = nameOf(start, waypoints[search.waypoint]?.cell ?? 0);
  const beyond = waypoints.filter(
    (waypoint) => distanceTo(waypoint, start) === Number.POSITIVE_INFINITY,
  );
  const obstacles = [
    `got as far as ${reached} after ${secondsOf(inputs)}, making for ${goal}`,
    ...search.failures.map((each) => `${CAUSES[each.cause]} ${tileOf(each)}, ${each.count} times`),
    ...beyond.slice(0, 8).map(({ cell }) => `no chain of jumps leads to ${nameOf(start, cell)}`),
    ...(beyond.length > 0 ? [limitsOf(start)] : []),
  ];
  return { inputs, obstacles };
}

function limitsOf(start: WoodsState): string {
  const { terrain, checkpoint } = start;
  const cells = footholdsFrom(start, checkpoint ?? terrain.cells.indexOf(Tile.start));
  const places = cells.map((cell) => footOf(terrain, cell));
  const furthest = places.reduce((best, place) => (place.x > best.x ? place : best));
  const highest = places.reduce((best, place) => (place.y < best.y ? place : best));
  return `jumps lead no further right than ${tileOf(furthest)}, nor higher than ${tileOf(highest)}`;
}

function nameOf({ terrain }: WoodsState, cell: number): string {
  const [kind] = Object.entries(Tile).find(([, tile]) => tile === terrain.cells[cell]) ?? [];
  return `the ${kind} at ${tileOf(footOf(terrain, cell))}`;
}

/** A retry from each checkpoint, with the stars that the route has when it first gets there. */
export function retriesAlong(setup: WoodsSetup, inputs: Inputs): WoodsSetup[] {
  const state = create(setup, 0);
  const takenAt = new Map<number | null, number[]>();
  for (const held of inputs) {
    playTick(state, held);
    if (!takenAt.has(state.checkpoint)) takenAt.set(state.checkpoint, [...state.taken]);
  }
  return state.terrain.cells.flatMap((tile, checkpoint) => {
    if (tile !== Tile.checkpoint) return [];
    const taken = takenAt.get(checkpoint) ?? state.taken;
    return [{ ...setup, attempt: { ...setup.attempt, checkpoint, taken } }];
  });
}
