/** What every part of the picture is drawn with, and the plain marks that several parts make. */

import type { DrawContext } from "../../../main/render/draw-context.ts";
import type { Region } from "../../../main/render/painter.ts";
import type { Sprite } from "./art.ts";

export type Brush = DrawContext<Sprite>;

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
