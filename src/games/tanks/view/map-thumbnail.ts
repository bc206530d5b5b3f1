/** A level at one pixel to a cell, for the minimap and for the previews of large maps. */

import { createLayer, type Layer } from "../../../main/render/painter.ts";
import type { Terrain } from "../../../shared/snapshot.ts";
import { type Landscape, TREES } from "../model/level.ts";
import { quarterAt, Tile } from "../model/terrain.ts";
import { iceSpriteOf, type Sprite, type TankAtlas } from "./art.ts";
import { type Area, CELL_PIXELS, fieldOf, forEachSquare } from "./pixels.ts";

type Colour = readonly number[];

export class MapThumbnail {
  readonly layer: Layer;
  private readonly image: ImageData;
  private readonly colours;

  constructor(
    atlas: TankAtlas,
    private readonly level: Landscape,
  ) {
    const { width, height, biome } = level;
    this.layer = createLayer(width, height);
    this.image = this.layer.context.createImageData(width, height);
    this.colours = {
      ground: averageColour(atlas, `${biome}-ground`),
      water: averageColour(atlas, `${biome}-water`),
      brick: averageColour(atlas, `${biome}-brick`),
      steel: averageColour(atlas, `${biome}-steel`),
      trees: averageColour(atlas, `${biome}-trees`),
      ice: averageColour(atlas, iceSpriteOf(biome)),
    };
  }

  paint(terrain: Terrain, areas: readonly Area[] = [fieldOf(this.level)]): void {
    if (areas.length === 0) return;
    const { level, image, layer } = this;
    for (const area of areas) {
      forEachSquare(area, fieldOf(level), CELL_PIXELS, (column, row) => {
        image.data.set(this.colourAt(terrain, column, row), 4 * (row * level.width + column));
      });
    }
    layer.context.putImageData(image, 0, 0);
    layer.revision++;
  }

  private colourAt(terrain: Terrain, column: number, row: number): Colour {
    const { colours } = this;
    const at = (across: number, down: number) =>
      quarterAt(terrain, 2 * column + across, 2 * row + down);
    const tiles = at(0, 0) | at(1, 0) | at(0, 1) | at(1, 1);
    if (tiles & Tile.steel) return colours.steel;
    if (tiles & Tile.brick) return colours.brick;
    if (tiles & Tile.water) return colours.water;
    if (this.level.trees[row]?.[column] === TREES) return colours.trees;
    return tiles & Tile.ice ? colours.ice : colours.ground;
  }
}

/** Red, green, blue and alpha. What is transparent in the sprite counts as black. */
function averageColour(atlas: TankAtlas, sprite: Sprite): Colour {
  const { context, whole } = createLayer(CELL_PIXELS, CELL_PIXELS);
  context.fillRect(...whole);
  atlas.stamp(context, sprite, 0, CELL_PIXELS / 2, CELL_PIXELS / 2);
  const { data } = context.getImageData(...whole);
  const sums = [0, 0, 0, 0];
  for (const [index, value] of data.entries()) sums[index % 4] = (sums[index % 4] ?? 0) + value;
  return sums.map((sum) => sum / (CELL_PIXELS * CELL_PIXELS));
}
