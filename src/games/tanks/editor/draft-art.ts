/** Draws a draft, finished or not, with the game's own terrain renderers. */

import { LAYERS } from "../model/editing/brushes.ts";
import type { Cell, TankLevel } from "../model/level.ts";
import { inReadingOrder, type MapDraft } from "../model/map/draft.ts";
import { buildTerrain, quarterOfLevel } from "../model/terrain.ts";
import type { Sprite, TankAtlas } from "../view/art.ts";
import type { Bake } from "../view/chunked-layer.ts";
import {
  type Area,
  CELL_PIXELS,
  contains,
  fieldOf,
  forEachSquare,
  grown,
  QUARTER_PIXELS,
} from "../view/pixels.ts";
import { canopyBaker, groundBaker } from "../view/scenery.ts";
import { Walls } from "../view/walls.ts";

const NOWHERE: Cell = [-9, -9];

/** Only for drawing: an eagle or a player that the draft lacks is put off the map. */
export function levelToDraw(draft: MapDraft): TankLevel {
  const [first = NOWHERE, second = NOWHERE] = inReadingOrder(draft.playerSpawns);
  return { ...draft, eagle: draft.eagles[0] ?? NOWHERE, playerSpawns: [first, second] };
}

/** Draws the drafts of one size and biome, in areas of one size. */
export class DraftArt {
  private readonly level: TankLevel;
  private readonly walls: Walls;
  private readonly bakers: Bake[];
  private markers: { sprite: Sprite; cell: Cell }[] = [];

  constructor(
    private readonly atlas: TankAtlas,
    draft: MapDraft,
  ) {
    // The bake functions hold references to these arrays, so `use` updates them in place.
    this.level = { ...levelToDraw(draft), ground: [], walls: [], trees: [] };
    this.walls = new Walls(atlas, this.level, buildTerrain(this.level));
    this.bakers = [
      groundBaker(atlas, this.level, 0),
      this.walls.bake,
      canopyBaker(atlas, this.level),
    ];
  }

  use(draft: MapDraft): void {
    for (const layer of LAYERS) Object.assign(this.level[layer], draft[layer]);
    this.markers = [
      ...draft.enemySpawns.map((cell) => ({ sprite: "basic-down" as const, cell })),
      ...draft.eagles.map((cell) => ({ sprite: "eagle" as const, cell })),
      ...inReadingOrder(draft.playerSpawns).map((cell, player) => ({
        sprite: player === 0 ? ("p1-tier1-up" as const) : ("p2-tier1-up" as const),
        cell,
      })),
    ];
  }

  bake(context: CanvasRenderingContext2D, area: Area): void {
    const { level } = this;
    const { cells, columns } = this.walls.terrain;
    forEachSquare(grown(area, CELL_PIXELS), fieldOf(level), QUARTER_PIXELS, (column, row) => {
      cells[row * columns + column] = quarterOfLevel(level, column, row);
    });
    for (const bake of this.bakers) bake(context, area);
    for (const { sprite, cell } of this.markers) {
      const [x, y] = [(cell[0] + 0.5) * CELL_PIXELS, (cell[1] + 0.5) * CELL_PIXELS];
      if (contains(area, x, y)) this.atlas.stamp(context, sprite, 0, x, y);
    }
  }
}
