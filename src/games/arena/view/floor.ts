/** The field: steel plates, painted markings, and the pools of the floodlights. Lengths are pixels. */

import type { Size } from "../../../shared/geometry.ts";
import type { ArenaContext } from "./art.ts";
import { RIM } from "./geometry.ts";

const PLATE = 30;
/** From the barrier to the painted touchline. */
const MARGIN = 14;
const EMBLEM_RADIUS = 65;
/** From the edge of the picture to the middle of a corner's hatching. */
const BAY_INSET = RIM + MARGIN + 25;
const PAINT = 0.24;

/** A deterministic pseudo-random integer for a cell. */
export function noiseAt(column: number, row: number): number {
  return Math.floor(Math.abs(Math.sin(column * 12.9898 + row * 78.233)) * 43_758.5453);
}

/** A lesson has no coloured corners, which could be taken for its goal. */
export function drawFloor(context: ArenaContext, scene: Size, isLesson: boolean): void {
  const { painter, atlas } = context;
  atlas.place(painter, "slate", 0, 0, 0, 1, scene.width, scene.height);
  for (let y = RIM; y < scene.height; y += PLATE) {
    for (let x = RIM; x < scene.width; x += PLATE) {
      atlas.place(painter, "plate", noiseAt(x, y), x, y, 0.5);
      atlas.place(painter, "ink", 0, x, y, 0.04 + (noiseAt(y, x) % 3) * 0.04, PLATE, PLATE);
    }
  }
  drawMarkings(context, scene);
  if (!isLesson) drawBays(context, scene);
  drawLight(context, scene);
}

function drawMarkings({ painter, atlas }: ArenaContext, { width, height }: Size): void {
  const line = (x: number, y: number, across: number, down: number) =>
    atlas.place(painter, "sky", 0, x, y, PAINT, across, down);
  const edge = RIM + MARGIN;
  for (const y of [edge, height - edge - 2]) line(edge, y, width - 2 * edge, 2);
  for (const x of [edge, width - edge - 2]) line(x, edge + 2, 2, height - 2 * edge - 4);
  const half = Math.max(width / 2 - EMBLEM_RADIUS - edge - 2, 0);
  for (const x of [edge + 2, width - edge - 2 - half]) line(x, height / 2 - 1, half, 2);
  atlas.draw(painter, "emblem", 0, width / 2, height / 2, PAINT);
  for (const out of [84, 94, 104]) {
    atlas.draw(painter, "chevron", 2, width / 2, height / 2 - out, 0.3);
    atlas.draw(painter, "chevron", 0, width / 2, height / 2 + out, 0.3);
  }
}

function drawBays({ painter, atlas }: ArenaContext, { width, height }: Size): void {
  const [left, top] = [BAY_INSET, BAY_INSET];
  const [right, bottom] = [width - left, height - top];
  const corners = [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ] as const;
  for (const [turns, [x, y]] of corners.entries()) atlas.draw(painter, "bay", turns, x, y, 0.3);
}

function drawLight({ painter, atlas }: ArenaContext, { width, height }: Size): void {
  const pool = (x: number, y: number, radius: number) => {
    for (let down = -radius; down < radius; down++) {
      const half = Math.round(Math.sqrt(radius ** 2 - (down + 0.5) ** 2));
      atlas.place(painter, "frost", 0, x - half, y + down, 0.04, 2 * half, 1);
    }
  };
  for (const radius of [78, 108, 132, 150]) pool(width / 2, height / 2, radius);
  for (const x of [RIM, width - RIM]) {
    for (const y of [RIM, height - RIM]) for (const radius of [30, 52, 76]) pool(x, y, radius);
  }
  // The barrier's shadow.
  atlas.place(painter, "ink", 0, RIM, RIM, 0.4, width, 3);
  atlas.place(painter, "ink", 0, RIM, RIM + 3, 0.4, 3, height);
}
