/** What is shown on a tower: who built it, and whether it is boosted, rallied or jammed. */

import { Status } from "../model/snapshot.ts";
import type { Context } from "./art.ts";
import type { TowerPose } from "./towers.ts";

/** Art pixels from a tower's feet to the middle of a mark at either corner. */
const CORNER = { aside: 4.5, up: 2.5 };

export function drawBuilder({ painter, atlas }: Context, { entity, feet }: TowerPose): void {
  atlas.draw(painter, "badge", entity.builder, feet.x - CORNER.aside, feet.y - CORNER.up);
}

/** The ring on which a rallied tower stands. */
export function drawRallyRing({ painter, atlas, time }: Context, pose: TowerPose): void {
  const { entity, feet } = pose;
  if (entity.status & Status.rallied)
    atlas.draw(painter, "rally-ring", time * 8, feet.x, feet.y - 3);
}

export function drawBoost({ painter, atlas, time }: Context, { entity, feet }: TowerPose): void {
  if (!(entity.status & Status.boosted)) return;
  atlas.draw(painter, "boost", time * 3, feet.x + CORNER.aside, feet.y - CORNER.up);
}

export function drawStatus(context: Context, pose: TowerPose): void {
  if (pose.entity.status & Status.jammed) drawJam(context, pose);
  else if (pose.entity.status & Status.rallied) drawRally(context, pose);
}

function drawJam({ painter, atlas, time }: Context, { entity, pivot }: TowerPose): void {
  for (const side of [-1, 1]) {
    const age = (time * 1.2 + entity.id * 0.37 + side / 4 + 1) % 1;
    atlas.draw(painter, "soot", age * 6, pivot.x + side * (3 + age * 3), pivot.y - 4 - age * 9);
  }
  atlas.draw(painter, "jammed", time * 3, pivot.x, pivot.y + 2);
}

function drawRally({ painter, atlas, time }: Context, { feet }: TowerPose): void {
  for (const side of [-1, 1]) {
    const age = (time * 1.5 + side / 4 + 1) % 1;
    const opacity = Math.min((1 - age) * 4, 1);
    atlas.draw(painter, "rallied", 0, feet.x + side * 5.5, feet.y - 4 - age * 14, opacity);
  }
}
