/** Draws what only a contest has: a team's eagle, a damaged tank's smoke and a mortar's sight. */

import type { Point, Size } from "../../../../shared/geometry.ts";
import type { EagleHud } from "../../model/contest/snapshot.ts";
import { Flag, type TankEntity } from "../../model/snapshot.ts";
import { blinks, drawEagle, type TankDrawContext } from "../actors.ts";
import { pixels } from "../pixels.ts";

/** Art pixels. */
const PIP_PITCH = 8;
const PIPS_FROM_EAGLE = 12;

export function drawTeamEagle(
  context: TankDrawContext,
  place: Point,
  eagle: EagleHud,
  team: number,
): void {
  const { painter, atlas, time } = context;
  const stands = eagle.hits > 0;
  drawEagle(context, place, stands, eagle.isShielded, team);
  if (stands && eagle.isShielded)
    atlas.draw(painter, "shield", time * 14, pixels(place.x), pixels(place.y));
}

/** A heart for each hit that the eagle can take, on the side that faces the field's middle. */
export function drawHearts(
  { painter, atlas }: TankDrawContext,
  place: Point,
  left: number,
  all: number,
  field: Size,
): void {
  const y = pixels(place.y);
  const row = y + (y < field.height / 2 ? PIPS_FROM_EAGLE : -PIPS_FROM_EAGLE);
  const length = all * PIP_PITCH;
  const start = Math.min(Math.max(pixels(place.x) - length / 2, 0), field.width - length);
  for (let pip = 0; pip < all; pip++) {
    atlas.draw(painter, "pip", pip < left ? 0 : 1, start + (pip + 0.5) * PIP_PITCH, row);
  }
}

export function drawSmoke({ painter, atlas, time }: TankDrawContext, tank: TankEntity): void {
  for (let puff = 0; puff < 2; puff++) {
    const age = (time * 1.2 + puff / 2) % 1;
    const [x, y] = [pixels(tank.x) + 4 + age * 3, pixels(tank.y) - 5 - age * 9];
    atlas.draw(painter, "smoke", age * atlas.frameCount("smoke"), x, y, 0.85);
  }
}

/** Faint while the mortar loads. Stripes show where a shell is about to land. */
export function drawSight({ painter, atlas, time }: TankDrawContext, sight: TankEntity): void {
  const x = pixels(sight.x);
  const y = pixels(sight.y);
  const opacity = sight.flags & Flag.reloading ? 0.5 : 1;
  if (sight.flags & Flag.incoming) atlas.draw(painter, "hazard", 0, x, y, blinks(time) ? 0.7 : 0.4);
  atlas.draw(painter, "sight", sight.player, x, y, opacity);
  atlas.draw(painter, "seat-shape", sight.player, x, y, opacity);
}
