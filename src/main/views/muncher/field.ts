/** The ground with the seeds or oranges that are left on it, kept as one picture. */

import { type Spot, spotsOf } from "../../../shared/games/muncher/cells.ts";
import type { MuncherLevel } from "../../../shared/games/muncher/level.ts";
import { Food } from "../../../shared/games/muncher/snapshot.ts";
import type { Point } from "../../../shared/geometry.ts";
import { createLayer, type Layer, type Region, retouch } from "../../render/painter.ts";
import { luckAt } from "../ground-tiles.ts";
import type { MuncherAtlas } from "./art.ts";
import { bakeGround } from "./ground.ts";
import { CELL_PIXELS, middleOf } from "./places.ts";

/** Above this many cells, uploading the whole picture is quicker. */
const MOST_RETOUCHES = 8;
/** When no more seeds than this are left, they are easy to overlook. */
const MOST_STRAYS = 12;

export class Field {
  readonly layer: Layer;
  /** They move, so they are not in the picture. */
  chillies: Point[] = [];
  /** The last few seeds. */
  strays: Point[] = [];
  private readonly bare: Layer;
  private readonly spots: Spot[];
  private food: readonly number[] = [];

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
    const changed: Region[] = [];
    this.spots.forEach((spot, index) => {
      if (food[index] !== this.food[index]) changed.push(this.repaint(spot, food[index]));
    });
    if (changed.length > MOST_RETOUCHES) this.layer.revision++;
    else for (const cell of changed) retouch(this.layer, cell);
    const holding = (kind: number) => this.spots.filter((_, index) => food[index] === kind);
    const seeds = holding(Food.seed);
    this.chillies = holding(Food.chilli).map(middleOf);
    this.strays = seeds.length <= MOST_STRAYS ? seeds.map(middleOf) : [];
    this.food = [...food];
  }

  private repaint(spot: Spot, food: number | undefined): Region {
    const { atlas, bare, layer } = this;
    const { context } = layer;
    const { x, y } = middleOf(spot);
    const cell = [x - CELL_PIXELS / 2, y - CELL_PIXELS / 2, CELL_PIXELS, CELL_PIXELS] as const;
    context.drawImage(bare.source, ...cell, ...cell);
    if (food === Food.seed) atlas.stamp(context, "seed", luckAt(spot, 0) * 3, x, y);
    if (food !== Food.orange) return cell;
    context.globalAlpha = 0.25;
    atlas.stamp(context, "small-shadow", 0, x + 1, y + 5);
    context.globalAlpha = 1;
    atlas.stamp(context, "orange", luckAt(spot, 0) * 2, x - 1, y - 1);
    return cell;
  }
}
