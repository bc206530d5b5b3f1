/** Which part of a map the editor shows. Places on the map are in cells, and on screen in pixels. */

import type { Point } from "../../../shared/geometry.ts";
import { clamp } from "../../../shared/numbers.ts";
import type { Extent } from "../model/editing/subcells.ts";

/** The place at the middle of the screen, and the side of a cell in CSS pixels. */
export interface Camera extends Point {
  zoom: number;
}

export interface Viewport {
  map: Extent;
  screen: Extent;
}

/** CSS pixels per cell. At this zoom a brick quarter is the size of a button. */
export const CLOSEST_ZOOM = 96;
/** CSS pixels round the whole map. */
const MARGIN = 6;
/** How far an edge of the map can be pulled in from the screen's, to get a finger to it. */
const SLACK = 40;

export function wholeMap({ map, screen }: Viewport): Camera {
  const filling = (side: keyof Extent) => Math.max(screen[side] - 2 * MARGIN, 1) / map[side];
  const zoom = Math.min(filling("width"), filling("height"), CLOSEST_ZOOM);
  return { x: map.width / 2, y: map.height / 2, zoom };
}

/** Keeps the map on screen, and no smaller than the zoom that fits it whole. */
export function clampCamera(viewport: Viewport, camera: Camera): Camera {
  const zoom = allowedZoom(viewport, camera.zoom);
  const along = (side: keyof Extent, place: number) => {
    const half = viewport.map[side] / 2;
    const overhang = half - viewport.screen[side] / 2 / zoom;
    const reach = overhang > 0 ? overhang + SLACK / zoom : 0;
    return clamp(place, half - reach, half + reach);
  };
  return { x: along("width", camera.x), y: along("height", camera.y), zoom };
}

export function toMap({ screen }: Viewport, camera: Camera, { x, y }: Point): Point {
  return {
    x: camera.x + (x - screen.width / 2) / camera.zoom,
    y: camera.y + (y - screen.height / 2) / camera.zoom,
  };
}

export function toScreen({ screen }: Viewport, camera: Camera, { x, y }: Point): Point {
  return {
    x: screen.width / 2 + (x - camera.x) * camera.zoom,
    y: screen.height / 2 + (y - camera.y) * camera.zoom,
  };
}

/** Pans so that the map point under `from` is under `to`, and zooms about it. */
export function drag(
  viewport: Viewport,
  camera: Camera,
  from: Point,
  to: Point,
  scale = 1,
): Camera {
  const zoom = allowedZoom(viewport, camera.zoom * scale);
  const held = toMap(viewport, camera, from);
  const offset = toMap(viewport, { x: 0, y: 0, zoom }, to);
  return clampCamera(viewport, { x: held.x - offset.x, y: held.y - offset.y, zoom });
}

/** Scrolls the least distance that shows `place` with a margin of one cell. */
export function reveal(viewport: Viewport, camera: Camera, place: Point): Camera {
  const along = (side: keyof Extent, middle: number, wanted: number) => {
    const reach = Math.max(viewport.screen[side] / 2 / camera.zoom - 1, 0);
    return clamp(middle, wanted - reach, wanted + reach);
  };
  const [x, y] = [along("width", camera.x, place.x), along("height", camera.y, place.y)];
  return clampCamera(viewport, { ...camera, x, y });
}

function allowedZoom(viewport: Viewport, zoom: number): number {
  return clamp(zoom, wholeMap(viewport).zoom, CLOSEST_ZOOM);
}

/**
 * The two ends of a scroll bar along one side of the screen, for a map of that `length` which
 * begins at `start`. All are CSS pixels. There is none while the whole of that side is in view.
 */
export function scrollbarRange(
  start: number,
  length: number,
  screen: number,
): number[] | undefined {
  if (length <= screen) return undefined;
  return [0, screen].map((edge) => (clamp(edge - start, 0, length) * screen) / length);
}
