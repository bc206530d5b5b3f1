/** The walls of versus close in by rings, each one cell thick. Ring 0 is the outermost. */

import type { Cell, Landscape } from "../level.ts";

type Size = Pick<Landscape, "width" | "height">;

export function ringOf({ width, height }: Size, [column, row]: Cell): number {
  return Math.min(column, row, width - 1 - column, height - 1 - row);
}

/** The last of them fills the arena. */
export function ringCount({ width, height }: Size): number {
  return Math.ceil(Math.min(width, height) / 2);
}
