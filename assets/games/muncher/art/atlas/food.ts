/** Seeds, chillies and the bonus fruit. */

import type { Bitmap } from "../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../tools/art/grids.ts";
import { colour } from "../../../../../tools/art/palette.ts";
import { outline } from "../../../../../tools/art/transforms.ts";
import { openSheet } from "../../../../art/atlases/sheet.ts";

const { all, frames } = openSheet(new URL("food.txt", import.meta.url));

export function foodSprites(): Sprites {
  const fruits = Object.keys(all).filter((name) => name.startsWith("fruit-"));
  const haloed = (fruit: Bitmap) => outline(outline(fruit), colour("white"));
  return {
    seed: frames("seed").map((seed) => outline(seed)),
    chilli: frames("chilli").map((chilli) =>
      outline(outline(chilli, colour("wine")), colour("gold")),
    ),
    ...Object.fromEntries(fruits.map((name) => [name, frames(name).map(haloed)])),
  };
}
