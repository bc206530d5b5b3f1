/** A level as it stands before anything has moved, for pictures of it. Nothing here touches the DOM. */

import { EventTimes } from "../../../main/views/event-times.ts";
import type { Difficulty } from "../../../shared/round.ts";
import { Chapter, MONSTER_KINDS, TILE, type WoodsLevel } from "../model/level.ts";
import { buildTerrain } from "../model/terrain.ts";
import { drawBoard, drawPath } from "./boards.ts";
import type { Brush, Look } from "./brush.ts";
import { drawMonster } from "./dangers.ts";
import { drawHollow, findHollow } from "./great-tree.ts";
import { drawThings } from "./things.ts";
import { drawTiles } from "./tiles.ts";

/** Draws from `left`, in pixels, for the painter's width. The caller sets the painter's offset. */
export function drawStillLife(
  brush: Brush,
  level: WoodsLevel,
  difficulty: Difficulty,
  left: number,
) {
  const { painter, atlas } = brush;
  const { chapter } = level;
  const terrain = buildTerrain(level);
  const columns = Math.ceil(painter.width / TILE) + 1;
  const area = [Math.floor(left / TILE), 0, columns, level.height] as const;
  const hud = { stars: 0, checkpoint: null, doorIsOpen: chapter !== Chapter.stars };

  drawHollow(brush, terrain, findHollow(terrain));
  for (const board of level.boards) drawPath(brush, board, left);
  drawTiles(brush, { terrain, look: chapter as Look, difficulty }, area);
  drawThings(brush, { terrain, chapter, hud, moments: new EventTimes() }, left, [
    0,
    level.height * TILE,
  ]);
  for (const board of level.boards) drawBoard(brush, board, board);
  for (const [id, { kind, x, y, stretch }] of level.monsters.entries()) {
    const variant = MONSTER_KINDS.indexOf(kind);
    drawMonster(brush, { id, x: x + stretch / 2, y, variant, pose: 0, facing: -1 });
  }
  for (const { x, y } of level.knives) atlas.stand(painter, "knife", 0, x, y + 4, { facing: -1 });
}
