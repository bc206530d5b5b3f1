/**
 * The terrain as one side must treat it, so that co-op's pathfinding and aiming serve unchanged.
 * Only its own eagle and fort are marked as such, and a ring that is to be kept out of is water.
 */

import type { Point } from "../../../../../shared/geometry.ts";
import type { Terrain } from "../../../../../shared/snapshot.ts";
import { ringOf } from "../../../model/contest/rings.ts";
import { CELL, separation, TANK_RADIUS } from "../../../model/geometry.ts";
import type { Arena } from "../../../model/level.ts";
import { centreOfQuarter, Tile } from "../../../model/terrain.ts";

/** From an eagle's centre to the outside of its fort. */
const FORT_RADIUS = 1.5 * CELL;

export class ArenaTerrain {
  private terrain: Terrain | null = null;
  private barredRing: number | null = null;

  constructor(
    private readonly map: Arena,
    private readonly ownEagle: Point | undefined,
  ) {}

  from(actual: Terrain, barredRing: number | null): Terrain {
    if (this.terrain?.revision === actual.revision && this.barredRing === barredRing) {
      return this.terrain;
    }
    const cells = actual.cells.map((tile, index) => {
      if (barredRing !== null && this.ringAt(actual, index) === barredRing)
        return tile | Tile.water;
      if (!(tile & (Tile.fort | Tile.eagle)) || this.isHome(actual, index)) return tile;
      return tile & Tile.eagle ? Tile.steel : tile & ~Tile.fort;
    });
    this.barredRing = barredRing;
    this.terrain = { ...actual, cells };
    return this.terrain;
  }

  private ringAt({ columns }: Terrain, index: number): number {
    return ringOf(this.map, [(index % columns) >> 1, Math.floor(index / columns) >> 1]);
  }

  private isHome(terrain: Terrain, index: number): boolean {
    const { ownEagle } = this;
    return !!ownEagle && separation(ownEagle, centreOfQuarter(terrain, index)) < FORT_RADIUS;
  }
}

/** Whether the whole of a tank at that place is nearer to the centre than the ring. */
export function isInsideRing({ width, height }: Arena, ring: number, { x, y }: Point): boolean {
  return Math.min(x, y, width * CELL - x, height * CELL - y) >= (ring + 1) * CELL + TANK_RADIUS;
}
