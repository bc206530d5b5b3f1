/** Looks sprites up in a grid file, so that a mistyped name stops the build and says where. */

import { basename } from "node:path";
import type { Bitmap } from "../../../tools/art/bitmap.ts";
import { readGrids, type Sprites } from "../../../tools/art/grids.ts";
import { outline } from "../../../tools/art/transforms.ts";

export interface Sheet {
  all: Sprites;
  frames(name: string): Bitmap[];
  /** The index wraps round, so a counter can pick among variants. */
  frame(name: string, index?: number): Bitmap;
  /** Every frame, with an ink line round it. */
  inked(name: string): Bitmap[];
}

export function openSheet(file: URL): Sheet {
  const all = readGrids(file);
  const missing = (name: string): never => {
    throw new Error(`${basename(file.pathname)} has no sprite ${name}`);
  };
  const frames = (name: string) => all[name] ?? missing(name);
  const frame = (name: string, index = 0) =>
    frames(name)[index % frames(name).length] ?? missing(name);
  const inked = (name: string) => frames(name).map((one) => outline(one));
  return { all, frames, frame, inked };
}

/** Makes `count` frames. */
export function sequence(count: number, frameAt: (index: number) => Bitmap): Bitmap[] {
  return Array.from({ length: count }, (_, index) => frameAt(index));
}
