/** Fonts from the sprites in assets/art/font. */

import { readGrids } from "../art/grids.ts";
import { type Outline, spriteContours } from "./contours.ts";
import { HANDJET_METRICS } from "./packages.ts";
import { writeFont } from "./write-font.ts";

/** Of Handjet's capitals. A sprite is as high as they are, however many rows it has. */
const TOP = 5472;
const HEIGHT = 5660;

export const readSprites = (file: string) =>
  readGrids(new URL(`../../assets/art/font/${file}`, import.meta.url));

/** The file has one sprite for each of the characters, in their order. */
export function drawnOutlines(file: string, characters: string): [string, Outline][] {
  return Object.values(readSprites(file))
    .flat()
    .map((sprite, index): [string, Outline] => {
      const pixel = Math.round(HEIGHT / sprite.height);
      const contours = spriteContours(sprite, pixel, { x: pixel / 2, y: TOP });
      return [characters.charAt(index), { advanceWidth: (sprite.width + 1) * pixel, contours }];
    });
}

/** A font with Handjet's measures, which may hold some of its outlines. */
export function companionFont(familyName: string, outlines: [string, Outline][]): Buffer {
  const copyright = "Copyright 2018 The Handjet Project Authors. OFL 1.1.";
  return writeFont({ familyName, copyright, ...HANDJET_METRICS }, outlines);
}
