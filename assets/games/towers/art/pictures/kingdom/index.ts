/** The map of the kingdom. A phone shows its middle 160 columns, and wider screens the rest. */

import { type Bitmap, createBitmap, getPixel } from "../../../../../../tools/art/bitmap.ts";
import { fill, shapeOf } from "../../../../../../tools/art/shapes/figures.ts";
import { random } from "../../../../../../tools/art/shapes/noise.ts";
import { ramp } from "../../../../../../tools/art/shapes/ramps.ts";
import { tint } from "../../../../../../tools/art/shapes/shading.ts";
import { draw } from "../../../../../art/pictures/drawing/paint.ts";
import { PAGE } from "../../../../../art/pictures/drawing/pen.ts";
import { CLOCKWORKS } from "./clockworks.ts";
import { COAST } from "./coast.ts";
import { FIELDS } from "./fields.ts";
import { type Prop, placeLandmarks, type Scatter, stand } from "./land.ts";
import { MARSH } from "./marsh.ts";
import { PEAKS } from "./peaks.ts";
import plan from "./plan.json" with { type: "json" };
import { drawRoad, maskOfRoad, STOPS } from "./road.ts";
import { MAP, patches } from "./terrain.ts";

const LANDS = [FIELDS, COAST, PEAKS, MARSH, CLOCKWORKS];
/** Each land's cliff or wall overlaps the ground before it here. */
const GROUND_ORDER = [MARSH, CLOCKWORKS, COAST, PEAKS, FIELDS];

/** On a staggered grid, wherever the ground suits and nothing is `taken`. */
function placeScatter(map: Bitmap, taken: Bitmap, scatter: Scatter, seed: number): Prop[] {
  const { pictures, rows, spacing, cover } = scatter;
  const [ground, density] = [ramp(scatter.on), patches(52, seed)];
  const props: Prop[] = [];
  for (let row = rows[0]; row < rows[1]; row += Math.round(spacing * 0.7)) {
    for (let column = Math.floor(random(row) * spacing); column < map.width; column += spacing) {
      const jitter = (salt: number) => Math.floor(random(column + salt, row) * spacing * 0.5);
      const [x, y] = [column + jitter(seed), row + jitter(seed + 1000)];
      const picture = pictures[Math.floor(random(x, y) * pictures.length)];
      if (!picture || density(x, y) > cover || !ground.includes(getPixel(map, x, y))) continue;
      const corners = [-3, 3].flatMap((side) =>
        [0, picture.height - 2].map((up) => getPixel(taken, x + side, y - up)),
      );
      if (corners.every((pixel) => pixel === 0)) props.push({ picture, foot: [x, y] });
    }
  }
  return props;
}

export function drawKingdom(): Bitmap {
  const map = createBitmap(plan.width, plan.height);
  for (const land of GROUND_ORDER) land.drawGround(map);
  drawRoad(map, LANDS);

  const taken = maskOfRoad(6);
  for (const [x, y] of STOPS) draw(taken, MAP.oval(x, y + 3, 20, 17), "ink");
  const props: Prop[] = [];
  const add = (added: Prop[]) => {
    for (const prop of added) stand(taken, prop);
    props.push(...added);
  };
  add(
    LANDS.flatMap((land) => land.landmarks()).flatMap((landmarks) =>
      placeLandmarks(landmarks, MAP),
    ),
  );
  for (const [index, scatter] of LANDS.flatMap((land) => land.scatters()).entries()) {
    add(placeScatter(map, taken, scatter, index));
  }
  drawShadows(map, props);
  for (const prop of props.sort((one, other) => one.foot[1] - other.foot[1])) stand(map, prop);
  return map;
}

/** Low things cast none, and broad ones are shaded already. */
function drawShadows(map: Bitmap, props: readonly Prop[]): void {
  const shadows = createBitmap(map.width, map.height);
  for (const { picture, foot } of props.filter(
    ({ picture }) => picture.height > 8 && picture.width < 40,
  )) {
    draw(shadows, PAGE.oval(foot[0] + 2, foot[1], picture.width * 0.4, 2.2), "ink");
  }
  fill(map, shapeOf(shadows), tint(map, "EeAaBwlCcgfdu", "GGaBbltcvfknk"));
}
