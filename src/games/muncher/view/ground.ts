/** Pre-renders the static scenery into one layer: the lawn, or the paths, walls and shed. */

import { createLayer, type Layer } from "../../../main/render/painter.ts";
import { CORNER_SETS, cellNoise, cornerTile } from "../../../main/views/ground-tiles.ts";
import type { Point } from "../../../shared/geometry.ts";
import { clamp } from "../../../shared/numbers.ts";
import { Cell, cellAt, type Ground, type Spot, spotsOf, widthOf } from "../model/cells.ts";
import type { MuncherLevel, Theme } from "../model/level.ts";
import type { MuncherAtlas, Sprite } from "./art.ts";
import { CELL_PIXELS, middleOf, sizeOf } from "./positions.ts";
import { drawVignette } from "./vignette.ts";

/** Pixels by which the top of a wall is above the middle of its cell. */
export const WALL_RISE = 3;

/**
 * By theme: the paving's opacity, the fraction of walls with a prop, and the props' opacity.
 * Pumpkins are faded so that they are not mistaken for Pip.
 */
const GARDENS: Record<Theme, { paving: number; props: number; boldness: number }> = {
  hedge: { paving: 0.4, props: 0.2, boldness: 1 },
  pumpkin: { paving: 0.25, props: 0.25, boldness: 0.6 },
  greenhouse: { paving: 0.55, props: 0.25, boldness: 1 },
  frost: { paving: 0.14, props: 0.18, boldness: 1 },
  rooftop: { paving: 0.5, props: 0.15, boldness: 1 },
};

type Stamp = (sprite: Sprite, frame: number, at: Point, opacity?: number) => void;

/** The wall tile for a cell's top left corner. Beyond the field, its edge carries on. */
export function cornersAt(ground: Ground, { column, row }: Spot): number {
  return cornerTile(column, row, (across, down) => {
    const spot = {
      column: clamp(across, 0, widthOf(ground) - 1),
      row: clamp(down, 0, ground.length - 1),
    };
    return cellAt(ground, spot) === Cell.wall;
  });
}

export function spotsHolding(ground: Ground, cell: string): Spot[] {
  return spotsOf(ground).filter((spot) => cellAt(ground, spot) === cell);
}

function scatteredIn(spot: Spot, salt: number): Point {
  const { x, y } = middleOf(spot);
  return {
    x: x + (cellNoise(spot, salt) - 0.5) * 14,
    y: y + (cellNoise(spot, salt + 1) - 0.5) * 14,
  };
}

function layLawn(stamp: Stamp, ground: Ground): void {
  for (const spot of spotsOf(ground)) {
    stamp("lawn", 0, middleOf(spot));
    stamp("lawn-wash", 0, middleOf(spot), (spot.column + spot.row) % 2 ? 0.62 : 0.42);
  }
  for (const spot of spotsOf(ground)) {
    if (cellNoise(spot, 1) < 0.7)
      stamp("lawn-tuft", cellNoise(spot, 2) * 3, scatteredIn(spot, 3), 0.5);
    if (cellNoise(spot, 5) < 0.16) stamp("daisy", cellNoise(spot, 6) * 2, scatteredIn(spot, 7));
  }
}

function layPaths(stamp: Stamp, ground: Ground, theme: Theme): void {
  for (const spot of spotsOf(ground)) {
    const opacity = GARDENS[theme].paving * (0.75 + cellNoise(spot, 1) / 2);
    stamp(`${theme}-ground`, 0, middleOf(spot));
    stamp(`${theme}-paving`, cellNoise(spot, 2) * 3, middleOf(spot), opacity);
  }
  for (const spot of spotsOf(ground).filter((each) => cellNoise(each, 3) < 0.3)) {
    stamp(`${theme}-tuft`, cellNoise(spot, 4) * 5, scatteredIn(spot, 5), 0.3);
  }
}

function raiseWalls(stamp: Stamp, ground: Ground, theme: Theme): void {
  const corners = spotsOf([...ground, ground[0] ?? ""].map((line) => line + Cell.wall));
  for (const spot of corners) {
    const at = { x: spot.column * CELL_PIXELS + 2, y: spot.row * CELL_PIXELS + 3 };
    stamp("wall-shadow", cornersAt(ground, spot), at, 0.45);
  }
  for (const spot of corners) {
    const tile = cornersAt(ground, spot) + (cellNoise(spot, 7) < 0.5 ? CORNER_SETS : 0);
    stamp(`${theme}-wall`, tile, { x: spot.column * CELL_PIXELS, y: spot.row * CELL_PIXELS });
  }
}

function placeProps(stamp: Stamp, ground: Ground, theme: Theme): void {
  for (const spot of spotsHolding(ground, Cell.wall)) {
    const isChosen =
      (spot.column + spot.row) % 2 === 0 && cellNoise(spot, 8) < GARDENS[theme].props * 2;
    if (!isChosen) continue;
    const { x, y } = middleOf(spot);
    const at = { x, y: Math.max(y - WALL_RISE, 6) };
    stamp(`${theme}-prop`, cellNoise(spot, 9) * 20, at, GARDENS[theme].boldness);
  }
  for (const { column, row } of spotsHolding(ground, Cell.door)) {
    stamp("glow", 2, middleOf({ column, row: row + 0.5 }), 0.08);
    stamp("glow", 1, middleOf({ column, row: row + 0.5 }), 0.08);
    stamp("shed", 0, middleOf({ column, row: row - 1 }));
  }
}

/** The tunnels lead off into the dark. */
function dimTunnels(stamp: Stamp, ground: Ground): void {
  const { width } = sizeOf(ground);
  for (const spot of spotsHolding(ground, Cell.tunnel)) {
    const { x, y } = middleOf(spot);
    if (x > CELL_PIXELS && x < width - CELL_PIXELS) continue;
    for (const out of [0, 4, 8, 12])
      stamp("dusk", 0, { x: x + (x < width / 2 ? -out : out), y }, 0.25);
  }
}

export function bakeGround(atlas: MuncherAtlas, { ground, theme }: MuncherLevel): Layer {
  const { width, height } = sizeOf(ground);
  const layer = createLayer(width, height);
  const stamp: Stamp = (sprite, frame, { x, y }, opacity = 1) => {
    layer.context.globalAlpha = opacity;
    atlas.stamp(layer.context, sprite, frame, x, y);
  };
  if (theme === "orchard") {
    layLawn(stamp, ground);
  } else {
    layPaths(stamp, ground, theme);
    dimTunnels(stamp, ground);
    raiseWalls(stamp, ground, theme);
    drawVignette(layer);
    placeProps(stamp, ground, theme);
  }
  return layer;
}
