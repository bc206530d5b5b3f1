/** Draws the symbols in flight, linked by a dotted line in answering order. In pixels. */

import type { Point } from "../../../../shared/geometry.ts";
import { clamp } from "../../../../shared/numbers.ts";
import { FULL, type WoodsEntity } from "../../model/snapshot.ts";
import { SYMBOLS } from "../../model/symbols.ts";
import type { Sprite } from "../art.ts";
import { type Context, fill } from "../context.ts";
import { type Arena, FLOOR } from "./arena.ts";

/** The fraction of its crossing over which a rune fades in. */
const APPEARING = 0.04;
/** The rune to be answered is this much larger, so that it reads at a glance on a phone. */
const LIT_SIZE = 1.5;
const BEAD_SPACING = 5;
const LIMIT_LINE = { top: 84, dash: 4 };

/** A symbol's id is eight times its number, plus its type. Its x is its progress. */
export function placeOf(arena: Arena, { id, x }: WoodsEntity): Point {
  return arena.runeAt(Math.floor(id / 8), x);
}

/** `symbols` begin with the next to be answered. */
export function drawRunes(context: Context, arena: Arena, symbols: readonly WoodsEntity[]): void {
  const { painter, atlas, time } = context;
  drawLimitLine(context, arena, (symbols[0]?.x ?? 0) / FULL);
  for (const [index, symbol] of symbols.entries()) {
    const follower = symbols[index + 1];
    if (follower) drawThread(context, placeOf(arena, symbol), placeOf(arena, follower));
  }
  for (const symbol of symbols.toReversed()) {
    const { x, y } = placeOf(arena, symbol);
    const isNext = symbol.pose === 1;
    const opacity = Math.min(symbol.x / FULL / APPEARING, 1);
    const glyph = `symbol-${SYMBOLS[symbol.variant]}` as Sprite;
    const size = isNext ? LIT_SIZE : 1;
    for (const sprite of [isNext ? "rune-next" : "rune", glyph] as const) {
      const [, , width, height] = atlas.region(sprite);
      const [across, down] = [width * size, height * size];
      atlas.place(painter, sprite, time * 8, x - across / 2, y - down / 2, opacity, across, down);
    }
  }
}

function drawThread({ painter, atlas }: Context, from: Point, to: Point): void {
  const beads = Math.round(Math.hypot(to.x - from.x, to.y - from.y) / BEAD_SPACING);
  for (let bead = 2; bead < beads - 1; bead++) {
    const [x, y] = [((to.x - from.x) * bead) / beads, ((to.y - from.y) * bead) / beads];
    atlas.draw(painter, "swatch-pink", 0, from.x + x, from.y + y, 0.5);
  }
}

/** The line at which a symbol hits the heroes. It brightens as one comes near. */
function drawLimitLine(context: Context, arena: Arena, nearness: number): void {
  const x = arena.runeAt(0, FULL).x + 17;
  const opacity = clamp(nearness * 2 - 0.9, 0.3, 1);
  for (let y = LIMIT_LINE.top; y < FLOOR - 26; y += 2 * LIMIT_LINE.dash) {
    fill(context, "lemon", [x, y, 1, LIMIT_LINE.dash], opacity);
  }
}
