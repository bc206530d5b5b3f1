/** Draws a level in its initial state, for previews. It uses no DOM, so tools can call it. */

import { EventTimes } from "../../../main/views/event-times.ts";
import type { Difficulty } from "../../../shared/round.ts";
import { Chapter, MONSTER_KINDS, TILE, type WoodsLevel } from "../model/level.ts";
import { buildTerrain } from "../model/terrain.ts";
import { drawAnimatedTiles } from "./animated-tiles.ts";
import { drawBoard, drawPath } from "./boards.ts";
import type { Context, Theme } from "./context.ts";
import { drawMonster } from "./dangers.ts";
import { drawHollow, findHollow } from "./great-tree.ts";
import { drawTiles } from "./tiles.ts";

/** Draws from `left`, in pixels, for the painter's width. The caller sets the painter's offset. */
export function drawStaticLevel(
  context: Context,
  level: WoodsLevel,
  difficulty: Difficulty,
  left: number,
) {
  const { painter, atlas } = context;
  const { chapter } = level;
  const terrain = buildTerrain(level);
  const columns = Math.ceil(painter.width / TILE) + 1;
  const area = [Math.floor(left / TILE), 0, columns, level.height] as const;
  const hud = { stars: 0, checkpoint: null, doorIsOpen: chapter !== Chapter.stars };

  drawHollow(context, terrain, findHollow(terrain));
  for (const board of level.boards) drawPath(context, board, left);
  drawTiles(context, { terrain, theme: chapter as Theme, difficulty }, area);
  const tiles = { terrain, chapter, hud, moments: new EventTimes() };
  drawAnimatedTiles(context, tiles, left, [0, level.height * TILE]);
  for (const board of level.boards) drawBoard(context, board, board);
  for (const [id, { kind, x, y, stretch }] of level.monsters.entries()) {
    const variant = MONSTER_KINDS.indexOf(kind);
    drawMonster(context, { id, x: x + stretch / 2, y, variant, pose: 0, facing: -1 });
  }
  for (const { x, y } of level.knives) atlas.stand(painter, "knife", 0, x, y + 4, { facing: -1 });
}
