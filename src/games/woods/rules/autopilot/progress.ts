/** How far through its level a place is, in pixels. */

import { distance, type Point } from "../../../../shared/geometry.ts";
import { TILE, type WoodsLevel } from "../../model/level.ts";
import type { WoodsSetup } from "../../model/setup.ts";
import { footOf, Tile } from "../../model/terrain.ts";
import { firstAttempt } from "../attempts.ts";
import { create } from "../create.ts";
import type { WoodsState } from "../state.ts";
import { distanceToDoor } from "../steps/door-distance.ts";
import { routeFor } from "./routes.ts";
import { heroOf, playTick } from "./simulation.ts";

interface Foothold extends Point {
  /** The length of the trail up to here. */
  along: number;
}

const SPACING = 8;
/** Height counts for more than width, so that a foothold on another floor is not the nearest. */
const HEIGHT_WEIGHT = 4;

const trails = new WeakMap<WoodsLevel, Foothold[]>();

export function progressToDoor(state: WoodsState): number {
  return progressAt(state.setup, heroOf(state));
}

/** The progress at the lantern nearest the door, or null in a level without one. */
export function lastLantern({ setup, terrain }: WoodsState): number | null {
  const lanterns = terrain.cells.flatMap((tile, cell) =>
    tile === Tile.checkpoint ? [progressAt(setup, footOf(terrain, cell))] : [],
  );
  return lanterns.length > 0 ? Math.max(...lanterns) : null;
}

/** A tall level zigzags, so there it is measured along the level's route, if it has one. */
function progressAt(setup: WoodsSetup, place: Point): number {
  const trail = setup.map.height > setup.map.width ? trailOf(setup) : [];
  if (trail.length === 0) return -TILE * distanceToDoor(setup.map, place);
  const gap = ({ x, y }: Point) => Math.abs(x - place.x) + HEIGHT_WEIGHT * Math.abs(y - place.y);
  const nearest = trail.reduce((best, next) => (gap(next) <= gap(best) ? next : best));
  return nearest.along - gap(nearest);
}

/** The places at which the route touches the ground. */
function trailOf(setup: WoodsSetup): Foothold[] {
  const known = trails.get(setup.map);
  if (known) return known;
  const state = create({ ...setup, attempt: firstAttempt() }, 0);
  const trail: Foothold[] = [];
  for (const held of routeFor(setup)) {
    playTick(state, held);
    const { x, y, grounded } = heroOf(state);
    const last = trail.at(-1);
    const step = last ? distance(last, { x, y }) : SPACING;
    if (grounded && step >= SPACING) trail.push({ x, y, along: (last?.along ?? 0) + step });
  }
  trails.set(setup.map, trail);
  return trail;
}
