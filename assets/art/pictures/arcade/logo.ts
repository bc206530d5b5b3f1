/** The wordmark: POCKET over ARCADE in soft, thick letters, beside the emblem. */

import { type Bitmap, createBitmap, stamp } from "../../../../tools/art/bitmap.ts";
import {
  type Figure,
  fill,
  place,
  polygon,
  union,
  without,
} from "../../../../tools/art/shapes/figures.ts";
import { gradient, ramp } from "../../../../tools/art/shapes/ramps.ts";
import { emboss, extrude } from "../../../../tools/art/shapes/shading.ts";
import { outline } from "../../../../tools/art/transforms.ts";
import { drawEmblem } from "./emblem.ts";

/** The edge of each letter, then its holes, on a grid 16 wide and 18 high. */
const LETTERS = {
  A: ["0,5 5,0 11,0 16,5 16,18 10,18 10,14 6,14 6,18 0,18", "6,6 7.5,4.5 8.5,4.5 10,6 10,10 6,10"],
  C: ["0,4 4,0 13,0 16,3 16,7 10,7 10,5 6,5 6,13 10,13 10,11 16,11 16,15 13,18 4,18 0,14"],
  D: ["0,0 11,0 16,5 16,13 11,18 0,18", "6,5 8.5,5 10,6.5 10,11.5 8.5,13 6,13"],
  E: ["0,2 2,0 16,0 16,5 6,5 6,7 13,7 13,11 6,11 6,13 16,13 16,18 2,18 0,16"],
  K: ["0,0 6,0 6,6 10,2 10,0 16,0 16,4.5 12,8.5 16,12.5 16,18 10,18 10,15 7,12 6,12 6,18 0,18"],
  O: ["0,4 4,0 12,0 16,4 16,14 12,18 4,18 0,14", "6,5 10,5 10,13 6,13"],
  P: ["0,0 12,0 16,4 16,9 12,13 6,13 6,18 0,18", "6,4 10,4 10,9 6,9"],
  R: [
    "0,0 12,0 16,4 16,8 13.5,10.5 16,13 16,18 10,18 10,15 8,13 6,13 6,18 0,18",
    "6,4 10,4 10,9 6,9",
  ],
  T: ["0,0 16,0 16,5 11,5 11,18 5,18 5,5 0,5"],
} as const;

const WORDS = [
  { letters: ["P", "O", "C", "K", "E", "T"], top: 2, face: "wwwii", edges: "Cww", side: "blue" },
  { letters: ["A", "R", "C", "A", "D", "E"], top: 25, face: "YYyyyo", edges: "oyw", side: "rust" },
] as const;

export function drawLogo(): Bitmap {
  const logo = createBitmap(150, 48);
  const lettering = createBitmap(logo.width, logo.height);
  for (const { letters, top, face, edges, side } of WORDS) {
    const word = union(...letters.map((name, index) => place(letter(name), 42 + index * 18, top)));
    fill(lettering, extrude(word, 3), side);
    emboss(
      lettering,
      word,
      edges,
      gradient(ramp(face), (_, y) => (y - top) / 17, 0),
    );
  }
  stamp(logo, outline(lettering), -1, -1);
  stamp(logo, drawEmblem(), 1, 1);
  return logo;
}

function letter(name: keyof typeof LETTERS): Figure {
  const [edge, ...holes] = LETTERS[name];
  return without(polygon(edge), ...holes.map(polygon));
}
