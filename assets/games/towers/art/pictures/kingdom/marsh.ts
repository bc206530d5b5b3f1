/** Act 4: black pools by night, with lanterns along the road. */

import type { Bitmap } from "../../../../../../tools/art/bitmap.ts";
import { glow, LAMPLIGHT } from "../../../../../art/pictures/drawing/light.ts";
import { readPoints } from "../../../../../art/pictures/drawing/pen.ts";
import { inked, type Land, PROPS } from "./land.ts";
import { band, isDash, MAP, paintRows, patches } from "./terrain.ts";

const LANTERNS = "-66,738 -8,752 38,784 -20,796 70,842 -46,866 -126,780 132,760 160,850 -170,850";
const HUTS = "58,756 -60,818 -150,760 124,826";

function drawGround(map: Bitmap): void {
  const [pools, moss] = [patches(46, 4), patches(34, 5)];
  paintRows(map, [670, 910], (x, y) => {
    const water = band(pools(x, y), { v: 0.56, k: 0.535 });
    if (water === "v") return y % 2 === 0 && isDash(x, y, 4, 0.08) ? "c" : "v";
    return water ?? (moss(x, y) > 0.6 ? "g" : "f");
  });
  for (const point of readPoints(`${LANTERNS} ${HUTS}`)) {
    glow(map, MAP.point(point), [19, 10], LAMPLIGHT, 3);
  }
}

export const MARSH: Land = {
  drawGround,
  road: { top: 684, keys: "ubB" },
  landmarks: () => [
    [inked("lantern", "ink"), LANTERNS],
    [inked("stilt-hut", "ink"), HUTS],
  ],
  scatters: () => [
    { pictures: inked("willow", "ink"), rows: [706, 886], on: "fg", spacing: 14, cover: 0.38 },
    { pictures: inked("dead-tree", "ink"), rows: [706, 886], on: "fg", spacing: 29, cover: 0.6 },
    { pictures: inked("toadstool", "ink"), rows: [706, 886], on: "fg", spacing: 27, cover: 0.6 },
    { pictures: PROPS.frames("reeds"), rows: [700, 886], on: "kv", spacing: 19, cover: 0.55 },
    { pictures: PROPS.frames("wisp"), rows: [700, 886], on: "v", spacing: 28, cover: 0.7 },
  ],
};
