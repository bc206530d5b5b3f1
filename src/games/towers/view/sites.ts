/** Where scenery stands, so that it hides no road and takes up no free cell. Points are in cells of the screen. */

import { CORNER_SETS, cellNoise, cornerTile } from "../../../main/views/ground-tiles.ts";
import type { Point } from "../../../shared/geometry.ts";
import { Ground, isRoad } from "../model/ground.ts";
import type { Layout } from "./layout.ts";

/** Corner tiles: the outside of a bend, and the side of a straight but for its near side. */
const BENDS = [0b0001, 0b0010, 0b0100, 0b1000];
const SIDES = [0b0101, 0b1010, 0b1100];
/** The least distance in cells between two posts. */
const POST_SPACING = 3;
/** The share of the free corners on the map's edges that have a tree. */
const BORDER_SHARE = 0.62;

/** Every point `step` cells apart, row by row, including those on the map's edges. */
function lattice({ columns, rows }: Layout, step = 1): Point[] {
  const across = columns / step + 1;
  return Array.from({ length: across * (rows / step + 1) }, (_, index) => ({
    x: (index % across) * step,
    y: Math.floor(index / across) * step,
  }));
}

function tileAt(layout: Layout, { x, y }: Point, test: (ground?: string) => boolean): number {
  return cornerTile(x, y, (column, row) => test(layout.groundAt(column, row)));
}

const isOnEdge = ({ columns, rows }: Layout, { x, y }: Point) =>
  x % columns === 0 || y % rows === 0;
const isBuilding = (ground?: string) => ground === Ground.entrance || ground === Ground.end;
const isBusy = (ground?: string) => isRoad(ground) && ground !== Ground.road;

export function isOpenWater(layout: Layout, corner: Point): boolean {
  return tileAt(layout, corner, (ground) => ground === Ground.water) === CORNER_SETS - 1;
}

/** Corners of cells beside plain road, with bends first. */
export function postSites(layout: Layout): Point[] {
  const clear = lattice(layout).filter(
    (corner) => !isOnEdge(layout, corner) && !tileAt(layout, corner, isBusy),
  );
  const sites: Point[] = [];
  for (const tiles of [BENDS, SIDES]) {
    for (const corner of clear) {
      const isApart = ({ x, y }: Point) => Math.hypot(x - corner.x, y - corner.y) >= POST_SPACING;
      if (tiles.includes(tileAt(layout, corner, isRoad)) && sites.every(isApart))
        sites.push(corner);
    }
  }
  return sites;
}

/** Corners on the map's edges, between two free cells. */
export function borderSites(layout: Layout): Point[] {
  return lattice(layout).filter(
    (corner) =>
      isOnEdge(layout, corner) &&
      !tileAt(layout, corner, (ground) => ground !== Ground.free) &&
      cellNoise({ column: corner.x, row: corner.y }, 11) < BORDER_SHARE,
  );
}

/** The middle of the cell-sized square of water that has the most water about it, if there is one. */
export function landmarkSite(layout: Layout): Point | undefined {
  const count = ({ x, y }: Point, offsets: number[], test: (ground?: string) => boolean) =>
    offsets
      .flatMap((down) => offsets.map((right) => [Math.floor(x + right), Math.floor(y + down)]))
      .filter(
        ([column = 0, row = 0]) =>
          layout.contains(column, row) && test(layout.groundAt(column, row)),
      ).length;
  const isWet = (ground?: string) => ground === Ground.water;
  const roomAt = (point: Point) =>
    count(point, [-0.75, -0.25, 0.25, 0.75], isWet) - 4 * count(point, [-0.75, 0.75], isBuilding);
  return lattice(layout, 0.5)
    .filter((point) => count(point, [-0.25, 0.25], isWet) === 4)
    .sort((first, second) => roomAt(second) - roomAt(first))[0];
}
