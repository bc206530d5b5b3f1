/** The tops of the towers that do not turn, as loops of frames with the pivot in their middle. */

import { type Bitmap, createBitmap } from "../../../../../tools/art/bitmap.ts";
import { colour } from "../../../../../tools/art/palette.ts";
import { ellipse, fill, type Point, stroke } from "../../../../../tools/art/shapes/figures.ts";
import { ramp } from "../../../../../tools/art/shapes/ramps.ts";
import { billow } from "../../../../../tools/art/shapes/shading.ts";
import { swing } from "../../../../../tools/art/shapes/solids.ts";
import { compose, mapPixels, outline, recolour } from "../../../../../tools/art/transforms.ts";
import { openSheet, sequence } from "../../../../art/atlases/sheet.ts";

const { frame, frames } = openSheet(new URL("crowns.txt", import.meta.url));
const particles = openSheet(new URL("particles.txt", import.meta.url));

const WIDTH = 18;
const HEIGHT = 30;

/** Outlines a top, and stands it `lift` pixels above the pivot. */
function mount(top: Bitmap, lift = 0): Bitmap {
  const inked = outline(top);
  const left = Math.floor((WIDTH - inked.width) / 2);
  return compose(createBitmap(WIDTH, HEIGHT), [
    [inked, left, HEIGHT / 2 + 1 - inked.height - lift],
  ]);
}

/** A slanting glint that crosses it as `step` runs from 1 to 3. */
function glinting(ice: Bitmap, step: number): Bitmap {
  const band = ((ice.width + ice.height) * step) / 4;
  const isLit = (x: number, y: number) => step > 0 && step < 4 && Math.abs(x + y - band) < 1.2;
  return mapPixels(ice, (pixel, x, y) => (isLit(x, y) ? colour("white") : pixel));
}

const crystal = (name: string) =>
  [0, 0, 1, 1, 1, 1, 0, 0].map((lift, step) => mount(glinting(frame(name), step - 2), lift));

/** It has no line beneath it, so that it is of a piece with its base. */
function peak(step: number): Bitmap {
  const top = mount(glinting(frame("glacier"), step - 2), -1);
  return mapPixels(top, (pixel, _x, y) => (y > HEIGHT / 2 ? 0 : pixel));
}

function orb(name: string): Bitmap[] {
  const [dim, bright] = [frame(name), recolour(frame(name), "qPp", "wqP")];
  return [dim, dim, dim, dim, bright, dim, bright, dim].map((one) => mount(one));
}

function cloud(): Bitmap[] {
  const lit = frame("storm");
  const dark = recolour(lit, "PY", "di");
  return [0, 0, 0, 1, 1, 1, 1, 0].map((lift, step) => mount(step % 4 === 0 ? lit : dark, lift - 1));
}

const RAYS = 8;

/** Four frames that turn it by one ray. */
const sun = () =>
  sequence(4, (step) => {
    const top = createBitmap(14, 14);
    for (let ray = 0; ray < RAYS; ray++) {
      const at = (out: number): Point => {
        const [x, y] = swing(out, 0, ((ray + step / 4) * 360) / RAYS);
        return [7 + x, 7 + y];
      };
      fill(top, stroke(at(4), at(6.8), 1.3, 0.5), "gold");
    }
    fill(top, ellipse(7, 7, 4.4), "orange");
    billow(top, [[7, 7, 3.4]], ramp("yYYw"));
    return mount(top, -1);
  });

const cauldron = () =>
  frames("beacon-1").map((flame) =>
    mount(
      compose(createBitmap(14, 13), [
        [frame("cauldron"), 0, 5],
        [flame, 4, 1],
      ]),
      -2,
    ),
  );

export function crowns(): Record<string, Bitmap[]> {
  const drawn = (name: string, lift = 0) => frames(name).map((one) => mount(one, lift));
  return {
    "frost-1": crystal("frost-1"),
    "frost-2": crystal("frost-2"),
    "frost-3": crystal("frost-3"),
    glacier: sequence(8, peak),
    rime: crystal("rime"),
    firepot: cauldron(),
    "coil-1": orb("coil-1"),
    "coil-2": orb("coil-2"),
    "coil-3": orb("coil-3"),
    storm: cloud(),
    lance: sun(),
    "beacon-1": drawn("beacon-1"),
    "beacon-2": drawn("beacon-2"),
    "beacon-3": drawn("beacon-3"),
    drum: drawn("drum", -2),
    toll: [0, 0, 0, 0, 0, 1, 2, 3].map((turn) => mount(particles.frame("coin", turn), 2)),
  };
}
