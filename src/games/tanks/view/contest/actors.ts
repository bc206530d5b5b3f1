/** Draws what only a contest has: a tank's beacon, a team's eagle, a damaged tank's smoke and a mortar's sight. */

import type { Point, Size } from "../../../../shared/geometry.ts";
import { clamp } from "../../../../shared/numbers.ts";
import type { EagleHud } from "../../model/contest/snapshot.ts";
import { Flag, type TankEntity } from "../../model/snapshot.ts";
import { blinks, drawEagle, type TankDrawContext } from "../actors.ts";
import { pixels } from "../pixels.ts";

/** Art pixels. */
const PIP_PITCH = 8;
const PIPS_FROM_EAGLE = 12;
/** The side of a seat's shape beside its tank, that of the one which closes in, and the gap. */
const BEACON = { side: 22, closesFrom: 88, fromTank: 22 };

/** Before a bout, a seat's shape stands large beside its tank, and another closes in on the tank. */
export function drawBeacon(context: TankDrawContext, tank: TankEntity, field: Size): void {
  const x = pixels(tank.x);
  const y = pixels(tank.y);
  const { side, closesFrom, fromTank } = BEACON;
  const age = context.time % 1;
  if (!context.isMotionReduced) {
    drawShape(context, tank.player, x, y, closesFrom * (1 - age), Math.min(2 * age, 0.7));
  }
  const clearOfEdge = clamp(x, side / 2, field.width - side / 2);
  drawShape(
    context,
    tank.player,
    clearOfEdge,
    y + (y < field.height / 2 ? fromTank : -fromTank),
    side,
    1,
  );
}

function drawShape(
  { painter, atlas }: TankDrawContext,
  seat: number,
  x: number,
  y: number,
  side: number,
  opacity: number,
): void {
  atlas.place(painter, "seat-shape", seat, x - side / 2, y - side / 2, opacity, side, side);
}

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
