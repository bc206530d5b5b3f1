/** Parts that go round. Each comes back to its first look after one walk cycle. */

import { type Bitmap, paint } from "../../../../../../tools/art/bitmap.ts";
import {
  ellipse,
  type Figure,
  fill,
  type Point,
  stroke,
} from "../../../../../../tools/art/shapes/figures.ts";
import { ramp } from "../../../../../../tools/art/shapes/ramps.ts";
import { emboss } from "../../../../../../tools/art/shapes/shading.ts";
import { outline } from "../../../../../../tools/art/transforms.ts";
import { layered } from "../../../../../art/atlases/flourishes.ts";
import { phaseAt, STEPS } from "./gait.ts";
import { shaped } from "./parts.ts";

const SPOKES = 5;

/** Seen from the side. `keys` are the colours of its shaded rim, its lit rim and its spokes. */
export function wheel(radius: number, step: number, keys: string): Bitmap {
  const [dark = 0, light = 0, spokes = 0] = ramp(keys);
  const at = (angle: number, reach: number): Point => [
    radius + Math.cos(angle) * reach,
    radius + Math.sin(angle) * reach,
  ];
  return shaped(radius * 2, radius * 2, (bitmap) => {
    fill(bitmap, ellipse(radius, radius, radius), (x, y) => (x + y < radius * 2 ? light : dark));
    // A small wheel has no room for spokes, so a stud shows it turning.
    if (radius < 3) {
      fill(bitmap, ellipse(...at(phaseAt(step), radius - 0.7), 0.8), () => spokes);
      fill(bitmap, ellipse(radius, radius, 0.6), "ink");
      return;
    }
    fill(bitmap, ellipse(radius, radius, radius - 1), "ink");
    for (let spoke = 0; spoke < SPOKES; spoke++) {
      const angle = (phaseAt(step) + spoke * 2 * Math.PI) / SPOKES;
      fill(bitmap, stroke([radius, radius], at(angle, radius - 1.4)), () => spokes);
    }
    fill(bitmap, ellipse(radius, radius, 1), () => light);
  });
}

/** A wheel seen edge on, whose tread runs through the three colours of `keys`. */
export function tyre(height: number, step: number, keys: string): Bitmap {
  const tread = ramp(keys);
  return outline(paint(2, height, (_, y) => tread[(y + STEPS - step) % tread.length] ?? 0));
}

export function gear(radius: number, teeth: number, step: number): Bitmap {
  const toothed: Figure = (x, y) => {
    const angle = Math.atan2(y - radius, x - radius);
    const isTooth = Math.cos(angle * teeth - phaseAt(step)) > 0;
    return Math.hypot(x - radius, y - radius) <= radius - (isTooth ? 0 : 2.6);
  };
  return shaped(radius * 2, radius * 2, (bitmap) => {
    emboss(bitmap, toothed, "rRo");
    fill(bitmap, ellipse(radius, radius, radius * 0.7), "wine");
  });
}

/** Two blades about a hub. `across` and `down` are the radii of the circle that they sweep. */
export function propeller(across: number, down: number, step: number): Bitmap {
  const [x, y] = [Math.cos(phaseAt(step)) * across, Math.sin(phaseAt(step)) * down];
  const [left, top] = [across + 1, down + 0.5];
  const blade = (drop: number) =>
    stroke([left - x, top - y + drop], [left + x, top + y + drop], 0.6);
  return layered(
    left * 2,
    top * 2 + 1,
    [blade(1), "slate"],
    [blade(0), "white"],
    [ellipse(left, top, 0.8), "gold"],
  );
}
