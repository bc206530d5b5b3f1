/** The Clockmaker: a dial for a face, a pendulum for a heart, and a great gear turning at his back. */

import { type Bitmap, setPixel, stamp } from "../../../../../../tools/art/bitmap.ts";
import { colour } from "../../../../../../tools/art/palette.ts";
import {
  ellipse,
  fill,
  type Point,
  polygon,
  rectangle,
  stroke,
} from "../../../../../../tools/art/shapes/figures.ts";
import { ramp } from "../../../../../../tools/art/shapes/ramps.ts";
import { billow, emboss } from "../../../../../../tools/art/shapes/shading.ts";
import {
  compose,
  flipHorizontally,
  type Placement,
} from "../../../../../../tools/art/transforms.ts";
import { type Facing, phaseAt, strideAt } from "./gait.ts";
import { assemble, inked, part, shaped } from "./parts.ts";
import { gear } from "./wheels.ts";

/** Its hands are his moustache, and they twitch. */
function dial(facing: Facing, step: number): Bitmap {
  const radius = 9;
  const middle = radius + (facing === "right" ? 1.5 : 0);
  const face = shaped(radius * 2, radius * 2, (bitmap) => {
    billow(bitmap, [[radius, radius, radius]], ramp("BoyyY"));
    if (facing === "up") {
      fill(bitmap, ellipse(radius, radius, radius - 2.5), "peat");
      stamp(bitmap, gear(5, 5, step), radius - 6, radius - 6);
      return;
    }
    billow(bitmap, [[(radius + middle) / 2, radius, radius - 1.4]], ramp("Awwww"));
    for (let hour = 0; hour < 12; hour++) {
      const angle = (hour * Math.PI) / 6;
      const [x, y] = [Math.sin(angle) * (radius - 2), Math.cos(angle) * (radius - 2)];
      const centre = (radius + middle) / 2;
      setPixel(bitmap, Math.floor(centre + x), Math.floor(radius + y), colour("stone"));
    }
    const droop = strideAt(step).reach * 1.5;
    const hub: Point = [middle, radius + 1.5];
    fill(bitmap, stroke(hub, [middle - 4, radius + 3 + droop], 0.7), "ink");
    fill(bitmap, stroke(hub, [middle + 4, radius + 3 - droop], 0.7), "ink");
    fill(bitmap, ellipse(...hub, 1.1), "orange");
  });
  if (facing === "up") return face;
  return compose(face, [[part("clockmaker-eyes"), Math.floor(middle) - 4, radius - 3]]);
}

function coat(facing: Facing, step: number): Bitmap {
  return shaped(20, 16, (bitmap) => {
    emboss(bitmap, polygon("2,0 18,0 16,7 20,16 13,14 7,14 0,16 4,7"), "vcC");
    for (const left of [1, 15]) emboss(bitmap, rectangle(left, 0, 4, 3), "oyY");
    if (facing === "up") return;
    const middle = facing === "right" ? 12 : 10;
    emboss(bitmap, rectangle(middle - 5, 2, 10, 12), "BoY");
    fill(bitmap, rectangle(middle - 4, 3, 8, 10), "ink");
    const weight: Point = [middle + Math.sin(phaseAt(step)) * 2.4, 10];
    fill(bitmap, stroke([middle, 3], weight), "silver");
    billow(bitmap, [[...weight, 2]], ramp("oyYw"));
  });
}

export function clockmaker(facing: Facing, step: number): Bitmap {
  const { reach, lifts, bob, turn } = strideAt(step);
  const isSide = facing === "right";
  const [boot, glove] = [inked("clockmaker-boot"), inked("clockmaker-glove")];
  const halo: Placement = [gear(15, 10, step), isSide ? 0 : 2, 4 - bob];
  const trunk: Placement[] = [
    [isSide ? boot : flipHorizontally(boot), isSide ? 15 - reach * 3 : 10, 35 - lifts[0] * 2],
    [boot, isSide ? 15 + reach * 3 : 18, 35 - lifts[1] * 2],
    [coat(facing, step), 7, 21 - bob],
    [dial(facing, step), isSide ? 10 : 8, 6 - bob],
    [inked("top-hat"), isSide ? 12 : 11, 1 - bob],
  ];
  const hands: Placement[] = [
    [inked("spanner"), 28, 19 - reach],
    [glove, 28, 27 - reach],
    [glove, isSide ? 7 + reach * 2 : 2, 27 + reach],
  ];
  const layers: Placement[] =
    facing === "up"
      ? [...hands, halo, ...trunk, [inked("boss-key", turn), 11, 25 - bob]]
      : [halo, ...trunk, ...hands];
  return assemble(36, 43, layers);
}

export function clockmakerPortrait(): Bitmap {
  return inked("clockmaker-portrait");
}
