/** Parts that go round. Each comes back to its first look after one walk cycle. */

import { type Bitmap, paint } from "../../../../../../tools/art/bitmap.ts";
import { ellipse, type Figure, fill, stroke } from "../../../../../../tools/art/shapes/figures.ts";
import { ramp } from "../../../../../../tools/art/shapes/ramps.ts";
import { emboss } from "../../../../../../tools/art/shapes/shading.ts";
import { outline } from "../../../../../../tools/art/transforms.ts";
import { layered } from "../../../../../art/atlases/flourishes.ts";
import { phaseAt, STEPS } from "./gait.ts";
import { shaped } from "./parts.ts";

/** Seen from the side. `keys` are the colours of its shaded rim, its lit rim and its spokes. */
export function wheel(radius: number, step: number, keys: string): Bitmap {
  const [dark = 0, light = 0, spokes = 0] = ramp(keys);
  return shaped(radius * 2, radius * 2, (bitmap) => {
    fill(bitmap, ellipse(radius, radius, radius), (x, y) => (x + y < radius * 2 ? light : dark));
    fill(bitmap, ellipse(radius, radius, radius - 1), "ink");
    // A small wheel has room for only one bar.
    const bars = radius > 3 ? 2 : 1;
    for (let bar = 0; bar < bars; bar++) {
      const angle = (phaseAt(step) / 2 + bar * Math.PI) / bars;
      const [x, y] = [Math.cos(angle) * (radius - 1.4), Math.sin(angle) * (radius - 1.4)];
      fill(bitmap, stroke([radius - x, radius - y], [radius + x, radius + y], 0.6), () => spokes);
    }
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
    emboss(bitmap, toothed, "BoY");
    fill(bitmap, ellipse(radius, radius, radius - 4.5), "bark");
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
