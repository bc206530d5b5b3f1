/** The Orchard: a pale lawn, oranges, and a plain disc. */

import { type Bitmap, createBitmap, stamp } from "../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../tools/art/grids.ts";
import { colour } from "../../../../../tools/art/palette.ts";
import { ellipse, type Figure, fill, without } from "../../../../../tools/art/shapes/figures.ts";
import { ramp } from "../../../../../tools/art/shapes/ramps.ts";
import { billow } from "../../../../../tools/art/shapes/shading.ts";
import { swing } from "../../../../../tools/art/shapes/solids.ts";
import { flipHorizontally, outline, recolour } from "../../../../../tools/art/transforms.ts";
import { openSheet, sequence } from "../../../../art/atlases/sheet.ts";
import { forEachSeat } from "./puppet.ts";

const food = openSheet(new URL("food.txt", import.meta.url));
const scenery = openSheet(new URL("scenery.txt", import.meta.url));

const TILE = 16;
const RADIUS = 7;
const DISC_COATS = { from: "Yy", to: ["Yy", "Cc", "qP", "eG"] };

function drawOrange(variant: number): Bitmap {
  const fruit = createBitmap(9, 9);
  billow(fruit, [[4.5, 4.5, 4.6]], ramp("RRooooyY"));
  const orange = createBitmap(13, 13);
  stamp(orange, outline(fruit, colour("rust")), 1, 2);
  const leaf = food.frame("orange-leaf");
  if (variant % 2) stamp(orange, flipHorizontally(leaf), 1, 0);
  else stamp(orange, leaf, 6, 0);
  return orange;
}

/** The leading quarter after so many turns clockwise from the right, and room for its outline. */
function leadingQuarter(quarterTurns: number): Figure {
  return (x, y) => {
    const [ahead, aside] = swing(x - RADIUS, y - RADIUS, -90 * quarterTurns);
    return ahead + 1.1 > Math.abs(aside);
  };
}

function drawDisc(quarterTurns?: number): Bitmap {
  const whole = ellipse(RADIUS, RADIUS, RADIUS + 0.3);
  const disc = createBitmap(RADIUS * 2, RADIUS * 2);
  const figure = quarterTurns === undefined ? whole : without(whole, leadingQuarter(quarterTurns));
  const lit = ellipse(RADIUS - 1.5, RADIUS - 1.5, RADIUS);
  fill(disc, figure, (x, y) => colour(lit(x + 0.5, y + 0.5) ? "lemon" : "gold"));
  return outline(disc);
}

export function orchardSprites(): Sprites {
  return {
    orange: sequence(2, drawOrange),
    ...forEachSeat("disc", [drawDisc()], DISC_COATS),
    ...forEachSeat("disc-cut", sequence(4, drawDisc), DISC_COATS),
    lawn: [createBitmap(TILE, TILE, colour("white"))],
    "lawn-wash": [createBitmap(TILE, TILE, colour("lime"))],
    "lawn-tuft": scenery.frames("tuft").map((tuft) => recolour(tuft, "w", "e")),
    daisy: scenery.frames("daisy"),
  };
}
