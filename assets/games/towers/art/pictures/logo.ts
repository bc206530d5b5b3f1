/** The title, built of stone. Its O is a gatehouse that flies the kingdom's pennant. */

import { type Bitmap, createBitmap } from "../../../../../tools/art/bitmap.ts";
import {
  ellipse,
  type Figure,
  fill,
  place,
  polygon,
  rectangle,
  union,
  without,
} from "../../../../../tools/art/shapes/figures.ts";
import { random } from "../../../../../tools/art/shapes/noise.ts";
import { type Brush, gradient, ramp, tone } from "../../../../../tools/art/shapes/ramps.ts";
import { drawOutlined, emboss, extrude } from "../../../../../tools/art/shapes/shading.ts";
import { drawPennant } from "./scenery/pennant.ts";

const DOORWAY = union(ellipse(41, 24, 4), rectangle(37, 24, 8, 8));
const GATEHOUSE = without(
  polygon("29,9 53,9 53,17 52,18 52,34 49,37 33,37 30,34 30,18 29,17"),
  rectangle(35, 9, 3, 4),
  rectangle(44, 9, 3, 4),
  DOORWAY,
);

const TOWER = union(
  place(
    polygon("0,0 6,0 6,2 9,2 9,0 15,0 15,2 18,2 18,0 24,0 24,8 16,8 16,23 8,23 8,8 0,8"),
    3,
    14,
  ),
  GATEHOUSE,
  place(polygon("0,0 7,0 9,12 12,4 16,4 19,12 21,0 28,0 24,23 17,23 14,15 11,23 4,23"), 55, 14),
  place(polygon("0,0 18,0 18,6 7,6 7,9 15,9 15,14 7,14 7,17 18,17 18,23 0,23"), 85, 14),
  place(
    without(
      polygon("0,0 16,0 20,4 20,11 17,14 21,23 13,23 10,15 7,15 7,23 0,23"),
      rectangle(7, 5, 6, 5),
    ),
    105,
    14,
  ),
);

/** Letters nine wide and ten high. */
const SMALL: Record<string, Figure> = {
  D: without(polygon("0,0 7,0 9,2.4 9,7.6 7,10 0,10"), rectangle(3, 2, 3, 6)),
  E: polygon("0,0 9,0 9,2 3,2 3,4 7,4 7,6 3,6 3,8 9,8 9,10 0,10"),
  F: polygon("0,0 9,0 9,2 3,2 3,4 7,4 7,6 3,6 3,10 0,10"),
  N: polygon("0,0 3,0 6,4.6 6,0 9,0 9,10 6,10 3,5.4 3,10 0,10"),
  S: polygon("1.4,0 9,0 9,2 3,2 3,4 7.8,4 9,5.4 9,8.6 7.6,10 0,10 0,8 6,8 6,6 1.2,6 0,4.6 0,1.4"),
};

const masonry: Brush = (x, y) => {
  const course = Math.floor((y - 3) / 5);
  const along = x + course * 4;
  const joint = (y - 3) % 5 === 4 || along % 9 === 0;
  const weathering = random(Math.floor(along / 9), course) < 0.3 ? 0.2 : 0;
  return tone(ramp("tllww"), 1.05 - (y - 9) / 60 - weathering - (joint ? 0.6 : 0));
};

export function drawTowersLogo(): Bitmap {
  const logo = createBitmap(128, 56);
  drawOutlined(logo, "ink", (layer) => {
    drawPennant(layer, { at: [41.5, 11], scale: 1.15 }, 7.5);
    const tails = ["2,43 22,43 22,55 2,55 7,49", "126,43 106,43 106,55 126,55 121,49"];
    for (const tail of tails) emboss(layer, polygon(tail), "vvc");
  });
  drawOutlined(logo, "ink", (layer) => {
    fill(layer, extrude(TOWER, 2), "stone");
    fill(layer, DOORWAY, (x, y) =>
      tone(ramp("uoyY"), x % 3 === 0 || y % 4 === 0 ? 0 : (y - 17) / 14),
    );
    emboss(layer, TOWER, "tlw", masonry);
  });
  drawOutlined(logo, "ink", (layer) => {
    emboss(layer, rectangle(16, 40, 96, 14), "vcC");
    const letters = [..."DEFENSE"].flatMap((letter, index) => {
      const figure = SMALL[letter];
      return figure ? [place(figure, 23 + index * 12, 42)] : [];
    });
    fill(layer, place(union(...letters), 1, 1), "navy");
    fill(
      layer,
      union(...letters),
      gradient(ramp("wYYy"), (_, y) => (y - 42) / 9, 0),
    );
  });
  return logo;
}
