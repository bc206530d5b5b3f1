/** A square thumbnail of a level, padded with extra ground. */

import { createLayer, drawLayer, type Painter } from "../../../main/render/painter.ts";
import { HEARTS } from "../model/checkpoint.ts";
import { cellsHolding, Ground } from "../model/ground.ts";
import type { TowerLevel } from "../model/level.ts";
import type { TowerAtlas } from "./art.ts";
import { drawBarrier, findBarriers } from "./barriers.ts";
import { drawCastle, drawGate } from "./buildings.ts";
import { bakeGround } from "./ground.ts";
import { CELL_PIXELS, Layout } from "./layout.ts";
import { drawOrnament, scatterOrnaments } from "./ornaments.ts";

/** Pixels. */
const SIDE = 192;

/** Adds cells all round until the map covers a square. Water at its edge carries on. */
function surround(level: TowerLevel): TowerLevel {
  const inner = new Layout(level, false);
  const side = Math.max(level.width, level.height);
  const [left, top] = [Math.ceil((side - level.width) / 2), Math.ceil((side - level.height) / 2)];
  const [width, height] = [level.width + 2 * left, level.height + 2 * top];
  const groundAt = (column: number, row: number) => {
    const ground = inner.groundAt(column, row);
    if (inner.contains(column, row) || ground === Ground.water) return ground;
    return ground === Ground.entrance ? Ground.road : Ground.free;
  };
  const ground = Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => groundAt(column - left, row - top)).join(""),
  );
  return { ...level, width, height, ground };
}

export function drawPreview(atlas: TowerAtlas, level: TowerLevel): HTMLCanvasElement {
  const padded = surround(level);
  const layout = new Layout(padded, false);
  const { source, context: canvas } = createLayer(SIDE, SIDE);
  const scale = SIDE / (Math.max(level.width, level.height) * CELL_PIXELS);
  const [left, top] = [(SIDE - layout.width * scale) / 2, (SIDE - layout.height * scale) / 2];
  canvas.imageSmoothingEnabled = scale < 1;
  const painter: Painter = {
    width: layout.width,
    offset: () => undefined,
    draw(picture, region, x, y, opacity = 1, width = region[2], height = region[3]) {
      canvas.globalAlpha = opacity;
      const corner = [Math.round(left + x * scale), Math.round(top + y * scale)] as const;
      canvas.drawImage(picture.source, ...region, ...corner, width * scale, height * scale);
    },
  };

  const context = { painter, atlas, layout, time: 0, isMotionReduced: true };
  const [ground] = bakeGround(atlas, level, layout, 1);
  if (ground) drawLayer(painter, ground);
  for (const ornament of scatterOrnaments(padded)) drawOrnament(context, ornament);
  const atStart = { route: 0, sinceSwitch: Infinity, isSwitching: false, entities: [] };
  for (const barrier of findBarriers(padded)) drawBarrier(context, barrier, atStart);
  for (const cell of cellsHolding(padded, Ground.entrance)) drawGate(context, cell);
  for (const cell of cellsHolding(padded, Ground.end)) drawCastle(context, cell, HEARTS, Infinity);
  return source;
}
