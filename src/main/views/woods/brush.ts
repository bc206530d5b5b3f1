/** What every part of the picture is drawn with, and the plain marks that several parts make. */

import type { Painter, Region } from "../../render/painter.ts";
import type { Sprite, WoodsAtlas } from "./art.ts";

export interface Brush {
  painter: Painter;
  atlas: WoodsAtlas;
  /** Game seconds. */
  time: number;
  /** Reduced motion: nothing flashes, and nothing moves that need not. */
  isCalm: boolean;
}

/** A chapter, as it ends the names of its sprites. */
export type Look = 1 | 2 | 3 | 4;

type SwatchOf<Name> = Name extends `swatch-${infer Colour}` ? Colour : never;
export type Swatch = SwatchOf<Sprite>;

export function fill({ painter, atlas }: Brush, colour: Swatch, area: Region, opacity = 1): void {
  const [x, y, width, height] = area;
  if (width <= 0 || height <= 0 || opacity <= 0) return;
  atlas.place(painter, `swatch-${colour}`, 0, x, y, opacity, width, height);
}

/** Rings of light centred on (x, y). `strength` is the opacity of each. */
export function shine(
  { painter, atlas }: Brush,
  size: "small" | "large" | "sky",
  x: number,
  y: number,
  strength: number,
): void {
  const sprite = `halo-${size}` as const;
  for (let ring = 0; ring < atlas.frameCount(sprite); ring++) {
    atlas.draw(painter, sprite, ring, x, y, strength);
  }
}

/** A number from 0 up to 1 that depends only on the two whole numbers given. */
export function scramble(first: number, second: number): number {
  let bits = Math.imul(first + 1, 0x9e3779b1) ^ Math.imul(second + 1, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0xc2b2ae35);
  return ((bits ^ (bits >>> 13)) >>> 0) / 2 ** 32;
}
