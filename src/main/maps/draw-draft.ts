/** Draws any part of a draft with the game's art, so that a stroke redraws only what it touches. */

import type { Area } from "../../shared/games/tanks/editing/changed-areas.ts";
import { DIRECTIONS, STEP_X, STEP_Y } from "../../shared/games/tanks/geometry.ts";
import {
  brickQuarters,
  type Cell,
  ICE,
  STEEL,
  TREES,
  WATER,
} from "../../shared/games/tanks/level.ts";
import { inReadingOrder, type MapDraft } from "../../shared/games/tanks/map/draft.ts";
import {
  CELL_PIXELS as CELL,
  QUARTER_PIXELS as SIDE,
  type Sprite,
  type TankAtlas,
} from "../views/tanks/art.ts";
import { SHADOW, variantAt } from "../views/tanks/scenery.ts";

const LIT_EDGE = "rgb(247 245 236 / 0.3)";
const SHADED_EDGE = "rgb(20 18 31 / 0.55)";

export function drawDraft(
  context: CanvasRenderingContext2D,
  atlas: TankAtlas,
  draft: MapDraft,
  area: Area,
): void {
  const { biome, ground, walls, trees } = draft;
  const stamp = (sprite: Sprite, frame: number, column: number, row: number) =>
    atlas.stamp(context, sprite, frame, (column + 0.5) * CELL, (row + 0.5) * CELL);
  function eachCell(draw: (column: number, row: number) => void): void {
    for (
      let row = Math.max(area.top - 1, 0);
      row <= Math.min(area.bottom, draft.height - 1);
      row++
    ) {
      for (
        let column = Math.max(area.left - 1, 0);
        column <= Math.min(area.right, draft.width - 1);
        column++
      )
        draw(column, row);
    }
  }
  const isWall = (x: number, y: number) => {
    const symbol = walls[y >> 1]?.[x >> 1] ?? STEEL;
    return symbol === STEEL || ((brickQuarters(symbol) >> ((y & 1) * 2 + (x & 1))) & 1) === 1;
  };
  const eachWall = (draw: (x: number, y: number) => void) =>
    eachCell((column, row) => {
      for (let quarter = 0; quarter < 4; quarter++) {
        const [x, y] = [column * 2 + (quarter & 1), row * 2 + (quarter >> 1)];
        if (isWall(x, y)) draw(x, y);
      }
    });
  context.save();
  context.beginPath();
  context.rect(
    area.left * CELL,
    area.top * CELL,
    (area.right - area.left) * CELL,
    (area.bottom - area.top) * CELL,
  );
  context.clip();
  eachCell((column, row) => {
    const variant = variantAt(column, row);
    const symbol = ground[row]?.[column];
    if (symbol === ICE) return stamp("ice", variant, column, row);
    if (symbol !== WATER)
      return stamp(`${biome}-ground`, (variant % 4) + (variant % 11 ? 0 : 4), column, row);
    stamp(`${biome}-water`, 0, column, row);
    for (const side of DIRECTIONS) {
      if ((ground[row + STEP_Y[side]]?.[column + STEP_X[side]] ?? WATER) !== WATER)
        stamp(`${biome}-shore`, side, column, row);
    }
  });
  context.fillStyle = SHADOW;
  eachWall((x, y) => context.fillRect(x * SIDE + 2, y * SIDE + 2, SIDE, SIDE));
  eachWall((x, y) => {
    const material = walls[y >> 1]?.[x >> 1] === STEEL ? "steel" : "brick";
    const [left, top] = atlas.region(`${biome}-${material}`, variantAt(x >> 1, y >> 1));
    context.drawImage(
      atlas.picture.source,
      left + (x & 1) * SIDE,
      top + (y & 1) * SIDE,
      SIDE,
      SIDE,
      x * SIDE,
      y * SIDE,
      SIDE,
      SIDE,
    );
    context.fillStyle = LIT_EDGE;
    if (!isWall(x, y - 1)) context.fillRect(x * SIDE, y * SIDE, SIDE, 1);
    if (!isWall(x - 1, y)) context.fillRect(x * SIDE, y * SIDE, 1, SIDE);
    context.fillStyle = SHADED_EDGE;
    if (!isWall(x, y + 1)) context.fillRect(x * SIDE, y * SIDE + SIDE - 1, SIDE, 1);
    if (!isWall(x + 1, y)) context.fillRect(x * SIDE + SIDE - 1, y * SIDE, 1, SIDE);
  });
  eachCell((column, row) => {
    if (trees[row]?.[column] === TREES)
      stamp(`${biome}-trees`, variantAt(column, row), column, row);
  });
  const mark = (sprite: Sprite, cell: Cell) => stamp(sprite, 0, ...cell);
  for (const cell of draft.eagles) mark("eagle", cell);
  for (const cell of draft.enemySpawns) mark("basic-down", cell);
  for (const [player, cell] of inReadingOrder(draft.playerSpawns).entries())
    mark(player === 0 ? "p1-tier1-up" : "p2-tier1-up", cell);
  context.restore();
}
