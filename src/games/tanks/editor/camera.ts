/** Which part of a map the editor shows. Places on the map are in cells, and on screen in pixels. */

import type { Point } from "../../../shared/geometry.ts";
import { clamp } from "../../../shared/numbers.ts";
import type { Extent } from "../model/editing/spots.ts";

/** The place at the middle of the screen, and the side of a cell in CSS pixels. */
export interface Camera extends Point {
  zoom: number;
}

export interface Framing {
  map: Extent;
  screen: Extent;
}

/** At this a brick quarter is as large as a button. */
export const CLOSEST_ZOOM = 96;
/** CSS pixels round the whole map. */
const MARGIN = 6;
/** How far an edge of the map can be pulled in from the screen's, to get a finger to it. */
const SLACK = 40;

export function wholeMap({ map, screen }: Framing): Camera {
  const filling = (side: keyof Extent) => Math.max(screen[side] - 2 * MARGIN, 1) / map[side];
  const zoom = Math.min(filling("width"), filling("height"), CLOSEST_ZOOM);
  return { x: map.width / 2, y: map.height / 2, zoom };
}

/** The map can be neither lost off the screen nor made smaller than fits. */
export function confine(framing: Framing, camera: Camera): Camera {
  const zoom = allowedZoom(framing, camera.zoom);
  const along = (side: keyof Extent, place: number) => {
    const half = framing.map[side] / 2;
    const overhang = half - framing.screen[side] / 2 / zoom;
    const reach = overhang > 0 ? overhang + SLACK / zoom : 0;
    return clamp(place, half - reach, half + reach);
  };
  return { x: along("width", camera.x), y: along("height", camera.y), zoom };
}

export function toMap({ screen }: Framing, camera: Camera, { x, y }: Point): Point {
  return {
    x: camera.x + (x - screen.width / 2) / camera.zoom,
    y: camera.y + (y - screen.height / 2) / camera.zoom,
  };
}

export function toScreen({ screen }: Framing, camera: Camera, { x, y }: Point): Point {
  return {
    x: screen.width / 2 + (x - camera.x) * camera.zoom,
    y: screen.height / 2 + (y - camera.y) * camera.zoom,
  };
}

/** Carries what is under `from` to `to`, and enlarges the map about it. */
export function drag(framing: Framing, camera: Camera, from: Point, to: Point, scale = 1): Camera {
  const zoom = allowedZoom(framing, camera.zoom * scale);
  const held = toMap(framing, camera, from);
  const offset = toMap(framing, { x: 0, y: 0, zoom }, to);
  return confine(framing, { x: held.x - offset.x, y: held.y - offset.y, zoom });
}

/** Moves no further than it takes to show a place with a cell to spare. */
export function reveal(framing: Framing, camera: Camera, place: Point): Camera {
  const along = (side: keyof Extent, middle: number, wanted: number) => {
    const reach = Math.max(framing.screen[side] / 2 / camera.zoom - 1, 0);
    return clamp(middle, wanted - reach, wanted + reach);
  };
  const [x, y] = [along("width", camera.x, place.x), along("height", camera.y, place.y)];
  return confine(framing, { ...camera, x, y });
}

function allowedZoom(framing: Framing, zoom: number): number {
  return clamp(zoom, wholeMap(framing).zoom, CLOSEST_ZOOM);
}

/**
 * The two ends of a scroll bar along one side of the screen, for a map of that `length` which
 * begins at `start`. All are CSS pixels. There is none while the whole of that side is in view.
 */
export function partInView(start: number, length: number, screen: number): number[] | undefined {
  if (length <= screen) return undefined;
  return [0, screen].map((edge) => (Math.min(Math.max(edge - start, 0), length) * screen) / length);
}
