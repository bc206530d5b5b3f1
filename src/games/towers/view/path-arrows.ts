/** Arrows that drift along the road, and dots along a line of flight, to show where enemies will go. */

import { distance } from "../../../shared/geometry.ts";
import { centreOf, type Field } from "../model/ground.ts";
import { buildRoutes, centreOfNode, endOfFlight, type Road } from "../model/road.ts";
import type { Context } from "./art.ts";
import { frameFacing } from "./layout.ts";

/** An edge of the road, and its distance in steps from the entrance. */
interface Step {
  from: number;
  to: number;
  taken: number;
}

export interface Paths {
  /** The steps that the other route does not take. */
  detour: Step[];
  /** The rest. */
  shared: Step[];
  flights: { from: number; to: number }[];
}

const CELLS_A_SECOND = 0.9;
/** A swell of brightness runs down the road: its length in cells, and its speed. */
const SWELL = { length: 8, cellsASecond: 5 };
/** Pixels: between dots, left clear at each building, and travelled in a second. */
const FLIGHT = { gap: 6, margin: 10, speed: 12 };

/** By route. */
export function tracePaths(field: Field): Paths[] {
  const roads = buildRoutes(field) ?? [];
  const traced = roads.map(traceRoad);
  const isShared = ({ from, to }: Step) =>
    traced.every((steps) => steps.some((step) => step.from === from && step.to === to));
  return roads.map((road, route) => ({
    detour: traced[route]?.filter((step) => !isShared(step)) ?? [],
    shared: traced[route]?.filter(isShared) ?? [],
    flights: road.entrances.map((from) => ({ from, to: endOfFlight(field, road, from) })),
  }));
}

/** Follows the shortest path first, then each branch until it joins a marked one. */
function traceRoad(road: Road): Step[] {
  const steps: Step[] = [];
  const marked = new Set<number>();
  const turnings = road.entrances.map((to): Step => ({ from: -1, to, taken: -1 }));
  for (const turning of turnings) {
    for (let step: Step | undefined = turning; step; ) {
      const { from, to: here, taken }: Step = step;
      if (steps.some((other) => other.from === here && other.to === from)) break;
      if (from >= 0) steps.push(step);
      if (marked.has(here)) break;
      marked.add(here);
      const ways = (road.onward[here] ?? [])
        .filter((to) => to !== from)
        .sort((first, second) => (road.toGo[first] ?? 0) - (road.toGo[second] ?? 0))
        .map((to): Step => ({ from: here, to, taken: taken + 1 }));
      step = ways.shift();
      turnings.push(...ways);
    }
  }
  return steps;
}

export function drawPathArrows(
  context: Context,
  sprite: "route-arrow" | "detour-arrow",
  steps: readonly Step[],
): void {
  const { painter, atlas, layout, time, isMotionReduced } = context;
  const along = isMotionReduced ? 0.5 : (time * CELLS_A_SECOND) % 1;
  for (const step of steps) {
    const from = layout.place(centreOfNode(layout.field, step.from));
    const to = layout.place(centreOfNode(layout.field, step.to));
    const way = { x: to.x - from.x, y: to.y - from.y };
    const phase = (step.taken + along - time * SWELL.cellsASecond) / SWELL.length;
    const opacity = isMotionReduced ? 0.85 : 0.75 + 0.25 * Math.sin(phase * 2 * Math.PI);
    const [x, y] = [from.x + way.x * along, from.y + way.y * along];
    atlas.draw(painter, sprite, frameFacing(way, 4), x, y, opacity);
  }
}

export function drawFlights(context: Context, { flights }: Paths): void {
  const { painter, atlas, layout, time, isMotionReduced } = context;
  const { gap, margin, speed } = FLIGHT;
  for (const flight of flights) {
    const from = layout.place(centreOf(layout.field, flight.from));
    const to = layout.place(centreOf(layout.field, flight.to));
    const length = distance(from, to);
    const mark = (sprite: "flight-dot" | "flight-balloon", along: number) => {
      const share = along / length;
      atlas.draw(
        painter,
        sprite,
        0,
        from.x + (to.x - from.x) * share,
        from.y + (to.y - from.y) * share,
        0.9,
      );
    };
    const flown = isMotionReduced ? 0 : time * speed;
    for (let along = margin + (flown % gap); along < length - margin; along += gap)
      mark("flight-dot", along);
    mark("flight-balloon", length / 3);
  }
}
