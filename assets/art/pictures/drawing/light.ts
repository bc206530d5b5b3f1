/** Light and shade, made by stepping each pixel along the palette. */

import { type Bitmap, getPixel } from "../../../../tools/art/bitmap.ts";
import { colour } from "../../../../tools/art/palette.ts";
import { everywhere, fill, type Point } from "../../../../tools/art/shapes/figures.ts";
import { type Brush, gradient, ramp } from "../../../../tools/art/shapes/ramps.ts";
import { draw } from "./paint.ts";
import { PAGE } from "./pen.ts";

/** The colour that each colour becomes in one step. */
export type Light = ReadonlyMap<number, number>;

function steps(pairs: string): Light {
  return new Map(pairs.split(" ").map((pair) => [colour(pair.charAt(0)), colour(pair.charAt(1))]));
}

export const SUNLIGHT = steps("kf nf fg gG Ge eE EY ha ub bB Ba aA AY oy yY Yw");
export const LAMPLIGHT = steps("kn nf vg fg gG Ge eE EY ds ub bB Ba aA AY");
export const MOONLIGHT = steps("kn nv fv vc cC Ci");
export const DUSKLIGHT = steps("kn np pP Pq qQ");
export const EMBERS = steps("kn nm pr dr mr ro oy yY");
export const SHADE = steps("nk fk gf Gg eG Ee vn cv Cc pn Pp qP rm mk uk bu Bb aB Aa dn hg ya YA");

/** A brush that takes as many steps as `strengthAt` says, dithering between whole numbers. */
export function lit(
  picture: Bitmap,
  light: Light,
  strengthAt: (x: number, y: number) => number = () => 1,
): Brush {
  const counts = [0, 1, 2, 3, 4, 5, 6];
  const countAt = gradient(counts, (x, y) => strengthAt(x, y) / (counts.length - 1), 0.4);
  return (x, y) => {
    let pixel = getPixel(picture, x, y);
    for (let count = countAt(x, y); count > 0; count--) pixel = light.get(pixel) ?? pixel;
    return pixel;
  };
}

/** A pool of light, `strength` steps bright at its centre. */
export function glow(
  picture: Bitmap,
  [x, y]: Point,
  [across, down]: Point,
  light: Light,
  strength: number,
): void {
  const strengthAt = (column: number, row: number) =>
    strength * (1 - Math.hypot((column + 0.5 - x) / across, (row + 0.5 - y) / down));
  draw(picture, PAGE.oval(x, y, across, down), lit(picture, light, strengthAt));
}

/** Fills the picture with rings of colour, from the first key at the centre outwards. */
export function drawSky(picture: Bitmap, [x, y]: Point, [across, down]: Point, keys: string): void {
  const levelAt = (column: number, row: number) =>
    Math.hypot((column - x) / across, (row - y) / down);
  fill(picture, everywhere, gradient(ramp(keys), levelAt, 0.45));
}

export function castShadow(picture: Bitmap, [x, y]: Point, across: number): void {
  draw(picture, PAGE.oval(x, y, across, across / 5), lit(picture, SHADE));
}
