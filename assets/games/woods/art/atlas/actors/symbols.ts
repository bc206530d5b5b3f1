/** The symbols that Fear sends at the hero, and the thorny orbs that carry them. */

import type { Bitmap } from "../../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../../tools/art/grids.ts";
import { ellipse, fill, type Point, polygon } from "../../../../../../tools/art/shapes/figures.ts";
import { gradient, ramp } from "../../../../../../tools/art/shapes/ramps.ts";
import { emboss } from "../../../../../../tools/art/shapes/shading.ts";
import { outline, rotate } from "../../../../../../tools/art/transforms.ts";
import { openSheet, sequence } from "../../../../../art/atlases/sheet.ts";
import { centred, inked } from "./frames.ts";

const glyphs = openSheet(new URL("symbols.txt", import.meta.url));

/** Each row of the font is named by the characters in it. */
const FONT_ROWS = ["0123456789", "abcdefghi", "jklmnopqr", "stuvwxyz"];
const PICTURES = ["moon", "leaf", "acorn", "drop"];
const ARROWS = ["up", "right", "down", "left"];
const THORNS = 7;

const BUTTONS = [
  { name: "south", right: 0, down: 1, colours: "GeE" },
  { name: "east", right: 1, down: 0, colours: "RRQ" },
  { name: "west", right: -1, down: 0, colours: "CCi" },
  { name: "north", right: 0, down: -1, colours: "yyY" },
] as const;

function padButton(lit: (typeof BUTTONS)[number]): Bitmap {
  return inked(14, 14, (layer) => {
    for (const { right, down } of BUTTONS) {
      fill(layer, ellipse(7 + right * 4, 7 + down * 4, 1.6), "steel");
    }
    emboss(layer, ellipse(7 + lit.right * 3, 7 + lit.down * 3, 3), lit.colours);
  });
}

/** The thorns advance by one place over the four frames. The hollow stays dark for the glyph. */
function rune(size: number, keys: string, step: number): Bitmap {
  const middle = size / 2;
  const rim = size > 24 ? 9.8 : 8.4;
  const at = (turn: number, distance: number): Point => [
    middle + Math.cos(turn * 2 * Math.PI) * distance,
    middle + Math.sin(turn * 2 * Math.PI) * distance,
  ];
  const shade = gradient(ramp(keys), (x, y) => 1.15 - (x + y) / (size * 1.5), 0);
  return inked(size, size, (layer) => {
    for (let thorn = 0; thorn < THORNS; thorn++) {
      const turn = (thorn + step / 4) / THORNS;
      fill(
        layer,
        polygon([
          at(turn - 0.05, rim - 1),
          at(turn + 0.03, middle - 0.4),
          at(turn + 0.05, rim - 1),
        ]),
        shade,
      );
    }
    fill(layer, ellipse(middle, middle, rim + 0.4), shade);
    fill(layer, ellipse(middle, middle, rim - 1.1), "night");
  });
}

export function symbolSprites(): Sprites {
  const symbols: (readonly [string, Bitmap])[] = [
    ...FONT_ROWS.flatMap((row) =>
      [...row].map((name, index) => [name, outline(glyphs.frame(row, index))] as const),
    ),
    ...PICTURES.map((name) => [name, outline(glyphs.frame(name))] as const),
    ...BUTTONS.map((button) => [`pad-${button.name}`, padButton(button)] as const),
    ...ARROWS.map(
      (name, turns) => [`pad-${name}`, outline(rotate(glyphs.frame("arrow"), turns))] as const,
    ),
  ];
  return {
    rune: sequence(4, (step) => rune(24, "pPPq", step)),
    "rune-next": sequence(4, (step) => rune(28, "oyYw", step)),
    ...Object.fromEntries(
      symbols.map(([name, glyph]) => [`symbol-${name}`, [centred(14, 14, glyph)]]),
    ),
  };
}
