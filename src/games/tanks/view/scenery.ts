/** Bakes what never changes in a level: the ground, each frame of its water, and its trees. */

import { createLayer, type Layer } from "../../../main/render/painter.ts";
import type { Point } from "../../../shared/geometry.ts";
import { hashText } from "../../../shared/hash.ts";
import { CELL, DIRECTIONS, STEP_X, STEP_Y } from "../model/geometry.ts";
import { ICE, type Landscape, TREES, WATER } from "../model/level.ts";
import { iceSpriteOf, type TankAtlas } from "./art.ts";
import type { Bake } from "./chunked-layer.ts";
import { CELL_PIXELS, fieldOf, forEachSquare, grown } from "./pixels.ts";

/** The first ground variants are plain. One cell in this many gets one of the rest. */
const PLAIN_VARIANTS = 4;
const DETAIL_RARITY = 11;
/** Art pixels by which a tree spreads over the cells next to it. */
const OVERHANG = 2;

/** The same for a cell every time, so that a preview and its level look alike. */
export function variantAt(column: number, row: number): number {
  return hashText(`${column} by ${row}`) >>> 8;
}

function middleOf(column: number, row: number) {
  return [(column + 0.5) * CELL_PIXELS, (row + 0.5) * CELL_PIXELS] as const;
}

/** The point is in the rules' units. */
export function isUnderTrees({ trees }: Landscape, { x, y }: Point): boolean {
  return trees[Math.floor(y / CELL)]?.[Math.floor(x / CELL)] === TREES;
}

export function waterFrames(atlas: TankAtlas, { ground, biome }: Landscape): number {
  return ground.some((row) => row.includes(WATER)) ? atlas.frameCount(`${biome}-water`) : 1;
}

export function groundBaker(atlas: TankAtlas, level: Landscape, waterFrame: number): Bake {
  const { ground, biome } = level;
  const slick = iceSpriteOf(biome);
  return (context, area) =>
    forEachSquare(area, fieldOf(level), CELL_PIXELS, (column, row) => {
      const variant = variantAt(column, row);
      const frame = (variant % PLAIN_VARIANTS) + (variant % DETAIL_RARITY ? 0 : PLAIN_VARIANTS);
      const middle = middleOf(column, row);
      const symbol = ground[row]?.[column];
      if (symbol === ICE) atlas.stamp(context, slick, variant, ...middle);
      else if (symbol === WATER) atlas.stamp(context, `${biome}-water`, waterFrame, ...middle);
      else atlas.stamp(context, `${biome}-ground`, frame, ...middle);
      if (symbol !== WATER && symbol !== ICE) return;
      const edge = symbol === ICE ? (`${slick}-rim` as const) : (`${biome}-shore` as const);
      for (const side of DIRECTIONS) {
        const neighbour: string = ground[row + STEP_Y[side]]?.[column + STEP_X[side]] ?? symbol;
        if (neighbour !== symbol) atlas.stamp(context, edge, side, ...middle);
      }
    });
}

export function canopyBaker(atlas: TankAtlas, level: Landscape): Bake {
  const { trees, biome } = level;
  return withShadow((context, area) =>
    forEachSquare(grown(area, OVERHANG), fieldOf(level), CELL_PIXELS, (column, row) => {
      if (trees[row]?.[column] !== TREES) return;
      atlas.stamp(context, `${biome}-trees`, variantAt(column, row), ...middleOf(column, row));
    }),
  );
}

const SHADOW = "rgb(20 18 31 / 0.32)";
/** Art pixels, down and to the right. */
const SHADOW_LENGTH = 2;

/** Adds a drop shadow, including that cast by shapes just outside the area. */
export function withShadow(bakeShapes: Bake): Bake {
  let shapes: Layer | undefined;
  return (context, inner) => {
    const area = grown(inner, SHADOW_LENGTH);
    // The first area is a whole chunk, and no later one is larger.
    shapes ??= createLayer(area.width, area.height);
    shapes.context.setTransform(1, 0, 0, 1, -area.left, -area.top);
    shapes.context.clearRect(area.left, area.top, area.width, area.height);
    bakeShapes(shapes.context, area);
    context.save();
    context.shadowColor = SHADOW;
    context.shadowOffsetX = SHADOW_LENGTH;
    context.shadowOffsetY = SHADOW_LENGTH;
    const { left, top, width, height } = area;
    context.drawImage(shapes.source, 0, 0, width, height, left, top, width, height);
    context.restore();
  };
}
