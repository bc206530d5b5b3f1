/** How a bar of some size is laid out. Sizes are CSS pixels, as its player sees it. */

import type { Size } from "../../../../shared/geometry.ts";

export interface BarShape {
  /** One row of buttons, two, or a narrow column of three or four. */
  form: "strip" | "rows" | "column";
  /** Whether there is room above the buttons for prices and cards. */
  hasShelf: boolean;
  /** What a lone player's chooser covers: the shelf, the abilities as well, or everything. */
  chooserCovers: "shelf" | "abilities" | "bar";
}

const TWO_ROWS = 92;
/** A low bar from this width has larger buttons in one row. */
const WIDE = 560;
const WIDEST_COLUMN = 250;
/** The least height for a shelf, and for one that holds any chooser. */
const SHELF = { rows: { least: 190, ample: 320 }, column: { least: 380, ample: 470 } };
/** A column that is lower than this has two rows. */
const LOWEST_COLUMN = 180;

export function barShapeOf({ width, height }: Size): BarShape {
  if (height < TWO_ROWS || (width >= WIDE && height < SHELF.rows.least))
    return { form: "strip", hasShelf: false, chooserCovers: "bar" };
  const form = width <= WIDEST_COLUMN && height >= LOWEST_COLUMN ? "column" : "rows";
  const { least, ample } = SHELF[form];
  const chooserCovers = height >= ample ? "shelf" : height >= least ? "abilities" : "bar";
  return { form, hasShelf: height >= least, chooserCovers };
}
