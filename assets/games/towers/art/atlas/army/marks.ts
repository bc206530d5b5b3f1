/** What shows an enemy's state, and what flies off one. */

import { type Bitmap, createBitmap } from "../../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../../tools/art/grids.ts";
import { colour } from "../../../../../../tools/art/palette.ts";
import {
  ellipse,
  type Figure,
  fill,
  polygon,
  shapeOf,
  stroke,
  without,
} from "../../../../../../tools/art/shapes/figures.ts";
import { gradient, ramp } from "../../../../../../tools/art/shapes/ramps.ts";
import { outline, recolour } from "../../../../../../tools/art/transforms.ts";
import { layered, ovalShadow, wisp } from "../../../../../art/atlases/flourishes.ts";
import { openSheet } from "../../../../../art/atlases/sheet.ts";

const marks = openSheet(new URL("marks.txt", import.meta.url));

/** Its edge, lit from the top left, and the film that the view draws faintly within that. */
function bubble(across: number, down: number): Bitmap[] {
  const oval = (inset: number) => ellipse(across, down, across - inset, down - inset);
  const edge = createBitmap(across * 2, down * 2);
  const light = (x: number, y: number) => 1.4 - (x / across + y / down) / 2.6;
  fill(edge, without(oval(0), oval(1.2)), gradient(ramp("PqQ"), light, 0));
  const glint = without(oval(2), oval(3));
  fill(edge, (x, y) => glint(x, y) && x < across * 0.8 && y < down * 0.7, "white");
  return [edge, ovalShadow(across * 2, down * 2, "pink")];
}

/** A rough block: its facets' edges, and its film. */
function ice(width: number, height: number): Bitmap[] {
  const [right, foot] = [width - 1, height - 1];
  const block = polygon(`1,5 4,1 ${right - 3},1 ${right},4 ${right},${foot} 1,${foot}`);
  const inner: Figure = (x, y) => block(x - 1, y - 1) && block(x + 1, y + 1) && block(x + 1, y - 1);
  const film = layered(width, height, [block, "frost"]);
  const line = shapeOf(outline(film));
  const edge = layered(width, height, [(x, y) => line(x + 1, y + 1) && !block(x, y), "navy"]);
  fill(edge, without(block, inner), (x, y) => colour(x / width + y / height < 1 ? "white" : "sky"));
  fill(edge, stroke([3.5, 6.5], [6.5, 3.5]), "white");
  fill(edge, stroke([right - 4.5, foot - 2.5], [right - 2.5, foot - 4.5]), "frost");
  return [edge, film];
}

/** A ring that spreads through these radii, and thins. `flatness` scales its height. */
function ripple(radii: readonly number[], name: string, flatness = 1): Bitmap[] {
  return radii.map((radius, index) => {
    const [across, down] = [radius, Math.ceil(radius * flatness)];
    const oval = (inset: number) => ellipse(across, down, across - inset, down - inset);
    const thickness = index < radii.length / 2 ? 2 : 1;
    return layered(across * 2, down * 2, [without(oval(0), oval(thickness)), name]);
  });
}

export function markSprites(): Sprites {
  const edged = (name: string, line: string) =>
    marks.frames(name).map((frame) => outline(frame, colour(line)));
  return {
    "enemy-bar": marks.frames("enemy-bar"),
    "bubble-small": bubble(11, 11),
    "bubble-large": bubble(27, 23),
    "ice-small": ice(14, 12),
    "ice-tall": ice(16, 20),
    "ice-wide": ice(22, 21),
    "enemy-rime": edged("rime", "navy"),
    "enemy-crack": marks.inked("crack"),
    "enemy-snowflake": edged("snowflake", "navy"),
    "enemy-flame": edged("flame", "rust"),
    "ghost-flame": edged("flame", "rust").map((flame) => recolour(flame, "rRoyY", "gGeEE")),
    "enemy-puff": wisp("tlww", [2, 3, 2.6, 1.8, 1]),
    mend: edged("mend", "fern"),
    "mend-ring": ripple([7, 9, 10, 11], "lime", 0.5),
    "opened-eye": marks.inked("opened-eye"),
    "shield-ripple": ripple([2, 4, 5], "blush"),
    "shield-burst": ripple([10, 12, 14], "pink"),
    "shield-shard": edged("shard", "plum"),
    "ice-chip": edged("shard", "plum").map((shard) => recolour(shard, "pPq", "vCi")),
    "cheese-crumb": edged("crumb", "bark"),
    "red-rag": edged("rag", "wine"),
    "violet-rag": edged("rag", "wine").map((rag) => recolour(rag, "mrRowl", "npPqPp")),
  };
}
