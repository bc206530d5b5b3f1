/** What shows an enemy's state, and what is left of one that breaks. */

import { type Bitmap, createBitmap } from "../../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../../tools/art/grids.ts";
import { colour } from "../../../../../../tools/art/palette.ts";
import { ellipse, fill, without } from "../../../../../../tools/art/shapes/figures.ts";
import { gradient, ramp } from "../../../../../../tools/art/shapes/ramps.ts";
import { outline } from "../../../../../../tools/art/transforms.ts";
import { ovalShadow, wisp } from "../../../../../art/atlases/flourishes.ts";
import { openSheet, sequence } from "../../../../../art/atlases/sheet.ts";
import { inked } from "./parts.ts";

const marks = openSheet(new URL("marks.txt", import.meta.url));

/** Its rim is lit from the top left, and a glint runs round it. */
function bubble(across: number, down: number): Bitmap[] {
  const oval = (inset: number) => ellipse(across, down, across - inset, down - inset);
  const rim = without(oval(0), oval(1));
  return sequence(1, () => {
    const bitmap = createBitmap(across * 2, down * 2);
    fill(
      bitmap,
      rim,
      gradient(ramp("Pqq"), (x, y) => 1.4 - (x / across + y / down) / 2.6, 0),
    );
    const glint = without(oval(2), oval(3));
    fill(bitmap, (x, y) => glint(x, y) && x < across * 0.8 && y < down * 0.7, "white");
    return bitmap;
  });
}

function film(across: number, down: number): Bitmap {
  return ovalShadow(across * 2, down * 2, "pink");
}

export function markSprites(): Sprites {
  const edged = (name: string, line: string) =>
    marks.frames(name).map((frame) => outline(frame, colour(line)));
  return {
    "enemy-bar": marks.frames("enemy-bar"),
    "bubble-small": [...bubble(10, 10), film(10, 10)],
    "bubble-large": [...bubble(26, 22), film(26, 22)],
    "enemy-ice": edged("ice-block", "navy"),
    "enemy-rime": edged("rime", "plum"),
    "enemy-crack": marks.frames("crack"),
    "enemy-snowflake": marks.frames("snowflake"),
    "enemy-mend": edged("mend", "grass"),
    "enemy-eye": marks.inked("opened-eye"),
    "enemy-puff": wisp("tlww", [2, 3, 2.6, 1.8, 1]),
    "shield-shard": edged("shard", "plum"),
    "enemy-ice-shard": edged("ice-shard", "navy"),
    "cheese-crumb": edged("crumb", "bark"),
    "balloon-rag": edged("rag", "wine"),
  };
}
