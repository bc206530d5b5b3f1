import { createLayer } from "../../../main/render/painter.ts";
import { Cell } from "../model/cells.ts";
import { createFood } from "../model/food.ts";
import type { MuncherLevel } from "../model/level.ts";
import type { MuncherAtlas } from "./art.ts";
import { Field } from "./field.ts";
import { spotsHolding } from "./ground.ts";
import { middleOf } from "./positions.ts";

/** A maze is taller than it is wide, so this shows the middle of it, with the shed. */
export function drawPreview(atlas: MuncherAtlas, level: MuncherLevel): HTMLCanvasElement {
  const field = new Field(atlas, level);
  field.lay(createFood(level.ground).cells);
  const { context, source } = field.layer;
  for (const { x, y } of field.chillies) atlas.stamp(context, "chilli", 0, x, y);
  for (const { x, y } of spotsHolding(level.ground, Cell.start).map(middleOf)) {
    atlas.stamp(context, "p1-idle-down", 0, x, y);
  }
  for (const { x, y } of spotsHolding(level.ground, Cell.door).map(middleOf)) {
    atlas.stamp(context, "door", 0, x, y);
    for (const [stall, kind] of (["owl", "fox", "toad"] as const).entries()) {
      atlas.stamp(context, `${kind}-run-down`, 0, x + (stall - 1) * 17, y - 17);
    }
  }

  const side = Math.min(source.width, source.height);
  const square = createLayer(side, side);
  square.context.drawImage(source, (side - source.width) / 2, (side - source.height) / 2);
  return square.source;
}
