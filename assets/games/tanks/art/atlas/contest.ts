/** The closing walls, the mortar's sight, and what tells two teams apart. */

import { type Bitmap, createBitmap, paint } from "../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../tools/art/grids.ts";
import { colour } from "../../../../../tools/art/palette.ts";
import { compose, outline, rotate } from "../../../../../tools/art/transforms.ts";
import { paintRound } from "../../../../art/atlases/paint-round.ts";
import { openSheet } from "../../../../art/atlases/sheet.ts";
import { inSeatColours } from "./seat-colours.ts";

const sheet = openSheet(new URL("contest.txt", import.meta.url));

function sight(): Bitmap {
  const corner = sheet.frame("sight");
  const far = corner.width;
  return outline(
    compose(createBitmap(2 * far, 2 * far), [
      [corner, 0, 0],
      [rotate(corner, 1), far, 0],
      [rotate(corner, 2), far, far],
      [rotate(corner, 3), 0, far],
    ]),
  );
}

/** A team's tanks and eagle stand on its plate: a white disc, or a black diamond. */
function teamPlates(): Bitmap[] {
  const disc = paintRound(22, (distance) => (distance > 11 ? "." : distance > 10 ? "k" : "w"));
  const diamond = paintRound(28, (_distance, _turns, right, down) => {
    const reach = Math.abs(right) + Math.abs(down);
    return reach > 14 ? "." : reach > 13 ? "w" : "k";
  });
  return [disc, diamond];
}

export function contestSprites(): Sprites {
  const ramparts = Object.entries(sheet.all).filter(([name]) => name.endsWith("-rampart"));
  return {
    ...Object.fromEntries(ramparts),
    hazard: [paint(16, 16, (x, y) => colour((x + y) % 8 < 4 ? "red" : "ink"))],
    sight: inSeatColours(sight()),
    pip: sheet.frames("pip").map((pip) => outline(pip, colour("white"))),
    "team-plate": teamPlates(),
  };
}
