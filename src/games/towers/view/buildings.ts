import type { Point } from "../../../shared/geometry.ts";
import { clamp } from "../../../shared/numbers.ts";
import { HEARTS } from "../model/checkpoint.ts";
import { centreOf } from "../model/ground.ts";
import type { Context, Sprite } from "./art.ts";
import { CELL_PIXELS } from "./layout.ts";

const FLUTTERS_A_SECOND = 6;
/** Seconds. */
const FLINCH = 0.35;
/** Pixels from the castle's feet. One more burns for each heart lost after the first. */
const FIRES = [
  { x: 7, y: -13 },
  { x: -8, y: -12 },
  { x: 3, y: -11 },
  { x: -2, y: -11 },
];

/** The bottom centre of a building on this cell, clamped to keep its sprite on screen. */
function footing({ atlas, layout }: Context, sprite: Sprite, cell: number): Point {
  const [, , width, height] = atlas.region(sprite);
  const { x, y } = layout.place(centreOf(layout.field, cell));
  return {
    x: clamp(x, width / 2 - 1, layout.width - width / 2 + 1),
    y: Math.max(y + CELL_PIXELS / 2 - 1, height - 1),
  };
}

/** A thread of three puffs rising from a point. */
export function drawSmoke(context: Context, sprite: Sprite, { x, y }: Point, clock: number): void {
  const { painter, atlas } = context;
  for (const puff of [0, 1, 2]) {
    const age = (clock + puff / 3) % 1;
    const frame = age * atlas.frameCount(sprite);
    atlas.draw(painter, sprite, frame, x + age * age * 4, y - age * 11, 0.85 - age * 0.4);
  }
}

export function drawGate(context: Context, cell: number): void {
  const { painter, atlas, time } = context;
  const { x, y } = footing(context, "gate", cell);
  atlas.draw(painter, "shadow-large", 0, x + 1, y - 2, 0.25);
  atlas.stand(painter, "gate", time * 3, x, y);
  for (const side of [-1, 1]) {
    drawSmoke(context, "soot", { x: x + side * 9, y: y - 16 }, time * 0.6 + side + 1.5);
  }
}

function castleWith(hearts: number): Sprite {
  if (hearts >= HEARTS) return "castle";
  if (hearts === 0) return "castle-fallen";
  return hearts > HEARTS / 2 ? "castle-cracked" : "castle-battered";
}

/** `sinceLeak` is in seconds. */
export function drawCastle(
  context: Context,
  cell: number,
  hearts: number,
  sinceLeak: number,
): void {
  const { painter, atlas, time, isMotionReduced } = context;
  const { x, y } = footing(context, "castle", cell);
  const pain = isMotionReduced ? 0 : clamp(1 - sinceLeak / FLINCH, 0, 1);
  const stretch = 1 - 0.16 * pain * Math.cos(Math.min(sinceLeak, FLINCH) * 28);
  atlas.draw(painter, "shadow-large", 0, x + 2, y - 2, 0.25);
  atlas.stand(painter, castleWith(hearts), time * FLUTTERS_A_SECOND, x, y, { stretch });
  if (pain > 0 && hearts > 0) {
    atlas.stand(painter, "castle-struck", 0, x, y, { stretch, opacity: pain });
  }
  for (const [index, fire] of FIRES.slice(0, Math.max(HEARTS - hearts - 1, 0)).entries()) {
    const at = { x: x + fire.x, y: y + fire.y };
    drawSmoke(context, "soot", { x: at.x, y: at.y - 4 }, time * 0.7 + index * 0.4);
    atlas.stand(painter, "flame", time * 9 + index, at.x, at.y);
  }
}
