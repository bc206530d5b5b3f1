/** A square picture of a level's busiest part, with its traps as well hidden as they ever are. */

import { createLayer } from "../../../main/render/painter.ts";
import { canvasPainter } from "../../../main/views/canvas-painter.ts";
import { EventTimes } from "../../../main/views/event-times.ts";
import type { Point } from "../../../shared/geometry.ts";
import { clamp } from "../../../shared/numbers.ts";
import { Chapter, TILE, VIEW, type WoodsLevel } from "../model/level.ts";
import { buildTerrain, footOf, SOLID, Tile } from "../model/terrain.ts";
import type { WoodsAtlas } from "./art.ts";
import { drawBackdrop } from "./backdrop.ts";
import { clearing, drawClearing, layOut } from "./boss/arena.ts";
import { drawChildren, drawFear } from "./boss/duellists.ts";
import { bakeFear } from "./boss/fear-sheet.ts";
import type { Brush, Look } from "./brush.ts";
import { isGreatTree } from "./great-tree.ts";
import { drawStillLife } from "./still-life.ts";
import { drawTiles } from "./tiles.ts";

const SIZE = 208;
/** From the top left of the picture to the hero's feet. */
const HERO = { x: 56, y: 160 };
/** How much each kind of tile adds to the interest of a view. */
const INTEREST = [
  [Tile.star, 5],
  [Tile.mushroom | Tile.checkpoint, 1],
  [Tile.bramble | Tile.thorns | Tile.hangingThorns | Tile.firefly, 0.5],
] as const;

export function drawPreview(atlas: WoodsAtlas, level: WoodsLevel): HTMLCanvasElement {
  const layer = createLayer(SIZE, SIZE);
  const brush = { painter: canvasPainter(layer), atlas, time: 0, isMotionReduced: true };
  if (level.chapter === Chapter.boss) drawDuel(brush, level.phase);
  else drawHighlight(brush, level);
  return layer.source;
}

function drawDuel(brush: Brush, phase: number): void {
  const arena = layOut(SIZE, 1);
  const fear = bakeFear(brush.atlas, phase);
  const duel = { arena, fear, phase, players: 1, moments: new EventTimes(), outcome: null };
  drawClearing(brush, phase);
  drawTiles(brush, clearing(4), [0, 0, SIZE / TILE, VIEW.height / TILE]);
  drawFear(brush, { ...duel, arena: { ...arena, fear: { ...arena.fear, x: 68 } } });
  drawChildren(brush, duel);
}

function drawHighlight(brush: Brush, level: WoodsLevel): void {
  const { painter, atlas } = brush;
  const hero = busiestFooting(level);
  const left = clamp(hero.x - HERO.x, 0, level.width * TILE - SIZE);
  const lowest = level.height * TILE - SIZE;
  const top = clamp(hero.y - HERO.y, 0, lowest);
  painter.offset(0, SIZE - VIEW.height);
  const hasTreetops = isGreatTree(buildTerrain(level));
  drawBackdrop(brush, { look: level.chapter as Look, x: left, risen: lowest - top, hasTreetops });
  painter.offset(-left, -top);
  drawStillLife(brush, level, "hard", left);
  atlas.stand(painter, "p1-run", 1, hero.x, hero.y);
}

/** The clear place to stand, on a trap or not, that has the most to see ahead of it. */
function busiestFooting(level: WoodsLevel): Point {
  const terrain = buildTerrain(level);
  const { cells, columns } = terrain;
  const sights = [
    ...cells.flatMap((tile, cell) => {
      const worth = INTEREST.find(([tiles]) => tile & tiles)?.[1];
      return worth ? [{ ...footOf(terrain, cell), worth }] : [];
    }),
    ...level.boards.map(({ x, y, width }) => ({ x: x + width / 2, y, worth: 3 })),
    ...level.monsters.map(({ x, y, stretch }) => ({ x: x + stretch / 2, y, worth: 4 })),
    ...level.knives.map(({ x, y }) => ({ x, y, worth: 3 })),
  ];
  let best = { ...footOf(terrain, cells.indexOf(Tile.start)), worth: 0 };
  for (const [cell, tile] of cells.entries()) {
    const isFooting = (cells[cell + columns] ?? 0) & (SOLID | Tile.branch) & ~Tile.mushroom;
    if (tile !== Tile.air || !isFooting || cells[cell - columns] !== Tile.air) continue;
    const { x, y } = footOf(terrain, cell);
    let worth = 0;
    for (const sight of sights) {
      const [ahead, above] = [sight.x - x, y - sight.y];
      if (Math.abs(ahead) < 24 && Math.abs(above) < 24) worth -= sight.worth;
      else if (ahead > 0 && ahead < 132 && above > -32 && above < 120) worth += sight.worth;
    }
    if (worth > best.worth) best = { x, y, worth };
  }
  return best;
}
