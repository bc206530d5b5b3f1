import type { DrawContext } from "../../../main/render/draw-context.ts";
import type { Region } from "../../../main/render/painter.ts";
import type { Sprite } from "./art.ts";

export type Context = DrawContext<Sprite>;

/** The chapter number, used as the suffix of sprite names. */
export type Theme = 1 | 2 | 3 | 4;

type SwatchOf<Name> = Name extends `swatch-${infer Colour}` ? Colour : never;
export type Swatch = SwatchOf<Sprite>;

export function fill({ painter, atlas }: Context, colour: Swatch, area: Region, opacity = 1): void {
  const [x, y, width, height] = area;
  if (width <= 0 || height <= 0 || opacity <= 0) return;
  atlas.place(painter, `swatch-${colour}`, 0, x, y, opacity, width, height);
}

/** Rings of light centred on (x, y). `strength` is the opacity of each. */
export function drawGlow(
  { painter, atlas }: Context,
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
