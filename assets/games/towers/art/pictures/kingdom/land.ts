/** What one land adds to the map. */

import type { Bitmap } from "../../../../../../tools/art/bitmap.ts";
import { colour } from "../../../../../../tools/art/palette.ts";
import { outline } from "../../../../../../tools/art/transforms.ts";
import { openSheet } from "../../../../../art/atlases/sheet.ts";
import type { Rows } from "./terrain.ts";

export const PROPS = openSheet(new URL("props.txt", import.meta.url));

/** Pictures, used in turn, and the points on which they stand: "0,0 8,4". */
export type Landmarks = readonly [pictures: Bitmap | readonly Bitmap[], points: string];

/** Small things that fill whatever room is left. */
export interface Scatter {
  pictures: readonly Bitmap[];
  rows: Rows;
  /** The palette keys of the ground that they stand on. */
  on: string;
  /** Pixels between neighbours. */
  spacing: number;
  /** The share of the land that they cover, in patches. */
  cover: number;
}

export interface Land {
  drawGround(map: Bitmap): void;
  /** The first row of its stretch of the road, and the keys of the road's edge, face and stones. */
  road: { top: number; keys: string };
  landmarks(): Landmarks[];
  scatters(): Scatter[];
}

/** A prop's frames, outlined in a colour that suits its land. */
export function inked(name: string, line: string): Bitmap[] {
  return PROPS.frames(name).map((frame) => outline(frame, colour(line)));
}
