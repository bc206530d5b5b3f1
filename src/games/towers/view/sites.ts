/** Where scenery can stand without taking up a free cell. Points are in cells of the screen. */

import { CORNER_SETS, cellNoise, cornerTile } from "../../../main/views/ground-tiles.ts";
import { distance, type Point } from "../../../shared/geometry.ts";
import { Ground, isRoad } from "../model/ground.ts";
import type { Layout } from "./layout.ts";

type GroundTest = (ground?: string) => boolean;

/** Corner tiles: the outside of a bend, and beside a straight, where a post would not hide it. */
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

function tileAt(layout: Layout, { x, y }: Point, test: GroundTest): number {
  return cornerTile(x, y, (column, row) => test(layout.groundAt(column, row)));
}

const isOnEdge = ({ columns, rows }: Layout, { x, y }: Point) =>
  x % columns === 0 || y % rows === 0;
const isWater = (ground?: string) => ground === Ground.water;
const isBuilding = (ground?: string) => ground === Ground.entrance || ground === Ground.end;
const isSpecialRoad = (ground?: string) => isRoad(ground) && ground !== Ground.road;

export function isOpenWater(layout: Layout, corner: Point): boolean {
  return tileAt(layout, corner, isWater) === CORNER_SETS - 1;
}

/** Corners of cells beside plain road, with bends first. */
export function postSites(layout: Layout): Point[] {
  const clear = lattice(layout).filter(
    (corner) => !isOnEdge(layout, corner) && !tileAt(layout, corner, isSpecialRoad),
  );
  const sites: Point[] = [];
  for (const tiles of [BENDS, SIDES]) {
    for (const corner of clear) {
      const isApart = (site: Point) => distance(site, corner) >= POST_SPACING;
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

/** How many of a square of points about `middle` lie on the map, on ground that passes the test. */
function countAbout(layout: Layout, middle: Point, offsets: number[], test: GroundTest): number {
  const passes = (right: number, down: number) => {
    const [column, row] = [Math.floor(middle.x + right), Math.floor(middle.y + down)];
    return layout.contains(column, row) && test(layout.groundAt(column, row));
  };
  return offsets.flatMap((down) => offsets.filter((right) => passes(right, down))).length;
}

/** The middle of a cell-sized square of water. Room and distance from the road count most. */
export function landmarkSite(layout: Layout): Point | undefined {
  const centre = { x: layout.columns / 2, y: layout.rows / 2 };
  const scoreOf = (site: Point) =>
    countAbout(layout, site, [-0.75, -0.25, 0.25, 0.75], isWater) -
    4 * countAbout(layout, site, [-0.75, 0.75], isBuilding) -
    countAbout(layout, site, [-0.75, 0.75], isRoad) / 2 -
    distance(site, centre) / 100;
  const scored = lattice(layout, 0.5)
    .filter((site) => countAbout(layout, site, [-0.25, 0.25], isWater) === 4)
    .map((site) => ({ site, score: scoreOf(site) }));
  return scored.sort((first, second) => second.score - first.score)[0]?.site;
}
