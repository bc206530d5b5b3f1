/** Bakes what never changes in a level: the ground, each frame of its water, and its trees. */

import { DIRECTIONS, STEP_X, STEP_Y } from "../../../shared/games/tanks/geometry.ts";
import { ICE, type TankLevel, TREES, WATER } from "../../../shared/games/tanks/level.ts";
import { hashText } from "../../../shared/hash.ts";
import { createLayer, type Layer } from "../../render/painter.ts";
import { CELL_PIXELS, type TankAtlas } from "./art.ts";

export const SHADOW = "rgb(20 18 31 / 0.32)";

/** The first ground variants are plain. One cell in this many gets one of the rest. */
const PLAIN_VARIANTS = 4;
const DETAIL_RARITY = 11;

export interface Scenery {
  /** One for each frame of the water. */
  grounds: Layer[];
  canopy: Layer;
}

interface Spot {
  column: number;
  row: number;
  /** Of the cell's centre. */
  x: number;
  y: number;
}

/** The same for a cell every time, so that a preview and its level look alike. */
export function variantAt(column: number, row: number): number {
  return hashText(`${column} by ${row}`) >>> 8;
}

export function createFieldLayer({ width, height }: TankLevel): Layer {
  return createLayer(width * CELL_PIXELS, height * CELL_PIXELS);
}

export function bakeScenery(atlas: TankAtlas, level: TankLevel): Scenery {
  const dry = bakeGround(atlas, level);
  const water = spotsOf(level, level.ground, WATER);
  const frames = water.length > 0 ? atlas.frameCount(`${level.biome}-water`) : 1;
  const grounds = Array.from({ length: frames }, (_, frame) => {
    const layer = createFieldLayer(level);
    layer.context.drawImage(dry.source, 0, 0);
    for (const spot of water) stampWater(atlas, level, layer, spot, frame);
    return layer;
  });
  return { grounds, canopy: bakeCanopy(atlas, level) };
}

function spotsOf({ width, height }: TankLevel, layer?: string[], symbol?: string): Spot[] {
  const spots: Spot[] = [];
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      if (layer?.[row]?.[column] !== symbol) continue;
      spots.push({ column, row, x: (column + 0.5) * CELL_PIXELS, y: (row + 0.5) * CELL_PIXELS });
    }
  }
  return spots;
}

function bakeGround(atlas: TankAtlas, level: TankLevel): Layer {
  const layer = createFieldLayer(level);
  for (const { column, row, x, y } of spotsOf(level)) {
    const variant = variantAt(column, row);
    const frame = (variant % PLAIN_VARIANTS) + (variant % DETAIL_RARITY ? 0 : PLAIN_VARIANTS);
    if (level.ground[row]?.[column] === ICE) atlas.stamp(layer.context, "ice", variant, x, y);
    else atlas.stamp(layer.context, `${level.biome}-ground`, frame, x, y);
  }
  return layer;
}

function stampWater(atlas: TankAtlas, level: TankLevel, layer: Layer, spot: Spot, frame: number) {
  const { column, row, x, y } = spot;
  atlas.stamp(layer.context, `${level.biome}-water`, frame, x, y);
  for (const side of DIRECTIONS) {
    const neighbour = level.ground[row + STEP_Y[side]]?.[column + STEP_X[side]] ?? WATER;
    if (neighbour !== WATER) atlas.stamp(layer.context, `${level.biome}-shore`, side, x, y);
  }
}

function bakeCanopy(atlas: TankAtlas, level: TankLevel): Layer {
  const trees = createFieldLayer(level);
  for (const { column, row, x, y } of spotsOf(level, level.trees, TREES)) {
    atlas.stamp(trees.context, `${level.biome}-trees`, variantAt(column, row), x, y);
  }
  return withShadow(trees, createFieldLayer(level));
}

/** Copies `shapes` onto `target` over their shadow, which falls to the bottom right. */
export function withShadow(shapes: Layer, target: Layer): Layer {
  const { context } = target;
  context.save();
  context.clearRect(...target.whole);
  Object.assign(context, { shadowColor: SHADOW, shadowOffsetX: 2, shadowOffsetY: 2 });
  context.drawImage(shapes.source, 0, 0);
  context.restore();
  target.revision++;
  return target;
}
