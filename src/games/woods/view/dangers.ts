/** Monsters, spikes and knives. Entities here are in pixels. */

import type { Point } from "../../../shared/geometry.ts";
import { clamp, wrap } from "../../../shared/numbers.ts";
import { MONSTER_KINDS, VIEW } from "../model/level.ts";
import { FULL, type WoodsEntity } from "../model/snapshot.ts";
import { type Context, fill } from "./context.ts";
import { drawShadow } from "./heroes.ts";

/** Pixels of ground to each frame of a walk. */
const PACE = 2.5;
const ALERT_INSET = 10;

type Creature = Pick<WoodsEntity, "id" | "x" | "y" | "variant" | "pose" | "facing">;

export function drawMonster(context: Context, { id, x, y, variant, pose, facing }: Creature): void {
  const { painter, atlas, time } = context;
  const kind = MONSTER_KINDS[variant] ?? "beetle";
  if (kind !== "bat" && pose === 0) drawShadow(context, x, y);
  if (kind === "bat") {
    atlas.stand(painter, kind, time * 14 + id, x, y + 2, { facing });
  } else if (kind === "hopper") {
    atlas.stand(painter, pose ? "hopper-leap" : "hopper-sit", time * 5 + id, x, y, { facing });
  } else {
    atlas.stand(painter, kind, wrap((x * facing) / PACE, 6), x, y, { facing });
  }
}

export function drawSpikes({ painter, atlas }: Context, { x, y, progress }: WoodsEntity): void {
  const frame = progress >= FULL ? 3 : (3 * progress) / FULL;
  atlas.stand(painter, "spikes", frame, x, y + 1);
}

/** An incoming knife that is still off screen is drawn as a warning at the right edge. */
export function drawKnife(context: Context, { x, y }: Point, corner: Point): void {
  const { painter, atlas, time, isMotionReduced } = context;
  const edge = corner.x + painter.width;
  if (x - ALERT_INSET > edge) {
    const height = clamp(y, corner.y + ALERT_INSET, corner.y + VIEW.height - ALERT_INSET);
    atlas.draw(painter, "alert", isMotionReduced ? 0 : time * 5, edge - ALERT_INSET, height);
    return;
  }
  fill(context, "white", [x + 8, y - 1, 22, 1], 0.3);
  fill(context, "white", [x + 8, y, 12, 1], 0.45);
  atlas.stand(painter, "knife", time * 12, x, y + 4, { facing: -1 });
}
