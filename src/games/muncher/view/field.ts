/**
 * The ground and the remaining food. Food is baked once on a copy of the ground, and each cell that
 * still has it is drawn from there, so a bite needs no baking and no upload.
 */

import {
  createLayer,
  drawLayer,
  drawQuads,
  type Layer,
  type Painter,
  type Quad,
  type Region,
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

export class Field {
  /** The ground with all the food that it has had. */
  readonly layer: Layer;
  /** Animated, so drawn separately from the layer. */
  chillies: Point[] = [];
  /** The last few seeds. */
  strays: Point[] = [];
  private readonly bare: Layer;
  private readonly spots: Spot[];
  /** By cell: the Food that is on the layer, and its square there. */
  private readonly baked: { food: number; quad: Quad }[] = [];
  private left: Quad[] = [];

  constructor(
    private readonly atlas: MuncherAtlas,
    level: MuncherLevel,
  ) {
    this.spots = spotsOf(level.ground);
    this.bare = bakeGround(atlas, level);
    this.layer = createLayer(this.bare.source.width, this.bare.source.height);
    this.layer.context.drawImage(this.bare.source, 0, 0);
  }

  /** Takes the Food of every cell. */
  lay(food: ArrayLike<number>): void {
    const { spots } = this;
    const chillies: Point[] = [];
    let seeds = 0;
    this.left = [];
    for (let index = 0; index < food.length; index++) {
      const kind = food[index];
      if (kind === Food.seed) seeds++;
      if (kind === Food.seed || kind === Food.orange) this.left.push(this.quadOf(index, kind));
      else if (kind === Food.chilli) chillies.push(middleOf(spots[index] as Spot));
    }
    this.chillies = chillies;
    this.strays =
      seeds > MOST_STRAYS
        ? []
        : spots.filter((_, index) => food[index] === Food.seed).map(middleOf);
  }

  draw(painter: Painter): void {
    drawLayer(painter, this.bare);
    drawQuads(painter, this.layer, this.left);
  }

  private quadOf(index: number, food: number): Quad {
    const baked = this.baked[index];
    if (baked?.food === food) return baked.quad;
    const spot = this.spots[index] as Spot;
    this.paint(spot, food);
    this.layer.revision++;
    const region = squareOf(spot);
    const quad = { region, x: region[0], y: region[1] };
    this.baked[index] = { food, quad };
    return quad;
  }

  private paint(spot: Spot, food: number): void {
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
