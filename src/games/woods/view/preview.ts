/** A square thumbnail of a level's busiest part, drawn as on hard so that no trap shows. */

import { createLayer } from "../../../main/render/painter.ts";
import { canvasPainter } from "../../../main/views/canvas-painter.ts";
import { EventTimes } from "../../../main/views/event-times.ts";
import type { Point } from "../../../shared/geometry.ts";
import { clamp } from "../../../shared/numbers.ts";
import { Chapter, TILE, VIEW, type WoodsLevel } from "../model/level.ts";
import { buildTerrain, footOf, SOLID, Tile } from "../model/terrain.ts";
import type { WoodsAtlas } from "./art.ts";
import { drawBackdrop } from "./backdrop.ts";
import { arenaTilemap, drawClearing, layOutArena } from "./boss/arena.ts";
import { bakeFear } from "./boss/fear-sheet.ts";
import { drawChildren, drawFear } from "./boss/fighters.ts";
import type { Context, Theme } from "./context.ts";
import { isGreatTree } from "./great-tree.ts";
import { drawStaticLevel } from "./static-level.ts";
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
  const context = { painter: canvasPainter(layer), atlas, time: 0, isMotionReduced: true };
  if (level.chapter === Chapter.boss) drawFight(context, level.phase);
  else drawHighlight(context, level);
  return layer.source;
}

function drawFight(context: Context, phase: number): void {
  const arena = layOutArena(SIZE, 1);
  const fear = bakeFear(context.atlas, phase);
  const fight = { arena, fear, phase, players: 1, moments: new EventTimes(), outcome: null };
  drawClearing(context, phase);
  drawTiles(context, arenaTilemap(4), [0, 0, SIZE / TILE, VIEW.height / TILE]);
  drawFear(context, { ...fight, arena: { ...arena, fear: { ...arena.fear, x: 68 } } });
  drawChildren(context, fight);
}

function drawHighlight(context: Context, level: WoodsLevel): void {
  const { painter, atlas } = context;
  const hero = busiestFooting(level);
  const left = clamp(hero.x - HERO.x, 0, level.width * TILE - SIZE);
  const lowest = level.height * TILE - SIZE;
  const top = clamp(hero.y - HERO.y, 0, lowest);
  painter.offset(0, SIZE - VIEW.height);
  const hasTreetops = isGreatTree(buildTerrain(level));
  drawBackdrop(context, {
    theme: level.chapter as Theme,
    x: left,
    risen: lowest - top,
    hasTreetops,
  });
  painter.offset(-left, -top);
  drawStaticLevel(context, level, "hard", left);
  atlas.stand(painter, "p1-run", 1, hero.x, hero.y);
}

/** The standing position with the highest interest score ahead of it. */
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
