/** Pre-renders one phase of Fear from its parts, so that overlaps do not show when it fades. */

import { Atlas } from "../../../../main/render/atlas.ts";
import { createLayer } from "../../../../main/render/painter.ts";
import { canvasPainter } from "../../../../main/views/canvas-painter.ts";
import type { WoodsAtlas } from "../art.ts";
import { FEAR_SIZE, POSES, partsOf } from "./fear-poses.ts";

export type FearSheet = Atlas<keyof typeof POSES>;

/** Pixels between frames, into which a shifted part may reach. */
const GUTTER = 18;

/** `phase` counts from 1. */
export function bakeFear(atlas: WoodsAtlas, phase: number): FearSheet {
  const { width, height } = FEAR_SIZE;
  const [across, down] = [width + GUTTER, height + GUTTER];
  const layer = createLayer(POSES.idle.length * across, Object.keys(POSES).length * down);
  const painter = canvasPainter(layer);
  const bake = (name: keyof typeof POSES, row: number) =>
    POSES[name].map((pose, column) => {
      const [left, top] = [column * across + 1, row * down + 1];
      for (const [part, frame, x, y] of partsOf(pose, phase - 1)) {
        atlas.place(painter, part, frame, left + x, top + y);
      }
      return [left, top, width, height];
    });
  return new Atlas(layer, {
    idle: bake("idle", 0),
    strike: bake("strike", 1),
    hurt: bake("hurt", 2),
  });
}
