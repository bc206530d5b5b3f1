/** Chevrons that drift along the road before the first wave, to show where the enemies will go. */

import { centreOf, type Field } from "../model/ground.ts";
import { buildRoutes } from "../model/road.ts";
import type { Context } from "./art.ts";
import { frameFacing } from "./layout.ts";

/** An edge of the road, and its distance in steps from the entrance. */
interface Step {
  from: number;
  to: number;
  taken: number;
}

const CELLS_A_SECOND = 0.9;
/** A swell of brightness runs down the road: its length in cells, and its speed. */
const SWELL = { length: 8, cellsASecond: 5 };

/** Follows the shortest path first, then each branch until it joins a marked one. */
export function tracePaths(field: Field): Step[] {
  const road = buildRoutes(field)?.[0];
  if (!road) return [];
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

export function drawPathArrows(context: Context, steps: readonly Step[]): void {
  const { painter, atlas, layout, time, isMotionReduced } = context;
  const along = isMotionReduced ? 0.5 : (time * CELLS_A_SECOND) % 1;
  for (const step of steps) {
    const from = layout.place(centreOf(layout.field, step.from));
    const to = layout.place(centreOf(layout.field, step.to));
    const way = { x: to.x - from.x, y: to.y - from.y };
    const phase = (step.taken + along - time * SWELL.cellsASecond) / SWELL.length;
    const opacity = isMotionReduced ? 0.7 : 0.68 + 0.32 * Math.sin(phase * 2 * Math.PI);
    const [x, y] = [from.x + way.x * along, from.y + way.y * along];
    atlas.draw(painter, "chevron", frameFacing(way, 4), x, y, opacity);
  }
}
