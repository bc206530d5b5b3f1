/** The ground and the remaining food, cached in one layer. */

import {
  createLayer,
  type Layer,
  type Region,
  repaintRegion,
} from "../../../main/render/painter.ts";
import { cellNoise } from "../../../main/views/ground-tiles.ts";
import type { Point } from "../../../shared/geometry.ts";
import { type Spot, spotsOf } from "../model/cells.ts";
import type { MuncherLevel } from "../model/level.ts";
import { Food } from "../model/snapshot.ts";
import type { MuncherAtlas } from "./art.ts";
import { bakeGround } from "./ground.ts";
import { CELL_PIXELS, middleOf } from "./positions.ts";

/** When no more seeds than this are left, they are easy to overlook. */
const MOST_STRAYS = 12;
/** When more cells than this change, as when a maze is refilled, one whole upload is cheaper. */
const MOST_PATCHES = 24;

export class Field {
  readonly layer: Layer;
  /** Animated, so drawn separately from the layer. */
  chillies: Point[] = [];
  /** The last few seeds. */
  strays: Point[] = [];
  private readonly bare: Layer;
  private readonly spots: Spot[];
  private readonly food: (number | undefined)[] = [];

  constructor(
    private readonly atlas: MuncherAtlas,
    level: MuncherLevel,
  ) {
    this.spots = spotsOf(level.ground);
    this.bare = bakeGround(atlas, level);
    this.layer = createLayer(this.bare.source.width, this.bare.source.height);
    this.layer.context.drawImage(this.bare.source, 0, 0);
  }

  /** Takes the Food of every cell, and repaints those that have changed. */
  lay(food: readonly number[]): void {
    const { spots, layer } = this;
    const changed: number[] = [];
    const chillies: Point[] = [];
    let seeds = 0;
    for (let index = 0; index < food.length; index++) {
      if (food[index] !== this.food[index]) changed.push(index);
      if (food[index] === Food.seed) seeds++;
      else if (food[index] === Food.chilli) chillies.push(middleOf(spots[index] as Spot));
    }
    const isPatched = changed.length <= MOST_PATCHES;
    for (const index of changed) {
      const spot = spots[index] as Spot;
      this.food[index] = food[index];
      if (isPatched) repaintRegion(layer, squareOf(spot), () => this.paint(spot, food[index]));
      else this.paint(spot, food[index]);
    }
    if (!isPatched) layer.revision++;
    this.chillies = chillies;
    this.strays =
      seeds > MOST_STRAYS
        ? []
        : spots.filter((_, index) => food[index] === Food.seed).map(middleOf);
  }

  private paint(spot: Spot, food: number | undefined): void {
    const { atlas, bare, layer } = this;
    const { context } = layer;
    const { x, y } = middleOf(spot);
    context.drawImage(bare.source, ...squareOf(spot), ...squareOf(spot));
    if (food === Food.seed) atlas.stamp(context, "seed", cellNoise(spot, 0) * 3, x, y);
    if (food !== Food.orange) return;
    context.globalAlpha = 0.25;
    atlas.stamp(context, "small-shadow", 0, x + 1, y + 5);
    context.globalAlpha = 1;
    atlas.stamp(context, "orange", cellNoise(spot, 0) * 2, x - 1, y - 1);
  }
}

function squareOf(spot: Spot): Region {
  const { x, y } = middleOf(spot);
  return [x - CELL_PIXELS / 2, y - CELL_PIXELS / 2, CELL_PIXELS, CELL_PIXELS];
}
