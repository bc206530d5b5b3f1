/** What one land adds to the map, and how things are stood on it. */

import { type Bitmap, stamp } from "../../../../../../tools/art/bitmap.ts";
import { colour } from "../../../../../../tools/art/palette.ts";
import type { Point } from "../../../../../../tools/art/shapes/figures.ts";
import { outline } from "../../../../../../tools/art/transforms.ts";
import { openSheet } from "../../../../../art/atlases/sheet.ts";
import { PAGE, type Pen, readPoints } from "../../../../../art/pictures/drawing/pen.ts";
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

export interface Prop {
  picture: Bitmap;
  foot: Point;
}

export function stand(target: Bitmap, { picture, foot: [x, y] }: Prop): void {
  stamp(target, picture, x - Math.floor(picture.width / 2), y - picture.height + 1);
}

export function placeLandmarks([pictures, points]: Landmarks, pen: Pen): Prop[] {
  const all = [pictures].flat();
  return readPoints(points).flatMap((point, index) => {
    const picture = all[index % all.length];
    return picture ? [{ picture, foot: pen.point(point) }] : [];
  });
}

/** For a picture other than the map, in its own pixels. */
export function standAt(target: Bitmap, ...landmarks: Landmarks[]): void {
  for (const prop of landmarks.flatMap((one) => placeLandmarks(one, PAGE))) stand(target, prop);
}
