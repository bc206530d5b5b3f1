/** The foreground layer, in screen pixels: drifting leaves or motes, and ferns. */

import { wrap } from "../../../shared/numbers.ts";
import type { AnyTerrain } from "../../../shared/snapshot.ts";
import { TILE, VIEW } from "../model/level.ts";
import { EARTHEN, tileAt } from "../model/terrain.ts";
import type { BackdropView } from "./backdrop.ts";
import type { Context, Theme } from "./context.ts";
import { hashNoise } from "./hash-noise.ts";
import { marginsOf } from "./margins.ts";

/** How many are in the air, and the wind in pixels a second. */
const DRIFTS: Record<Theme, { count: number; right: number; down: number }> = {
  1: { count: 9, right: -9, down: 13 },
  2: { count: 12, right: -26, down: 15 },
  3: { count: 16, right: -3, down: -3 },
  4: { count: 22, right: 9, down: -15 },
};
const FIELD = { width: VIEW.widest + 16, height: VIEW.tallest + 16 };
/** Pixels between ferns, and the columns and rows of earth that one needs behind it. */
const FERNS = { spacing: 19 * TILE, columns: 6, rows: 2 };

export function drawDrift(
  { painter, atlas, time, isMotionReduced }: Context,
  backdrop: BackdropView,
): void {
  const { count, right, down } = DRIFTS[backdrop.theme];
  if (isMotionReduced) return;
  const { above } = marginsOf(painter);
  for (let speck = 0; speck < count; speck++) {
    const nearness = 0.6 + 0.6 * hashNoise(speck, 0);
    const sway = 7 * Math.sin(time * 1.3 * nearness + speck);
    const x = hashNoise(speck, 1) * FIELD.width + (right * time - backdrop.x) * nearness + sway;
    const y = hashNoise(speck, 2) * FIELD.height + (down * time + backdrop.risen) * nearness;
    const [left, top] = [wrap(x, FIELD.width) - 8, wrap(y, FIELD.height) - 8 - above];
    atlas.draw(painter, `drift-${backdrop.theme}`, time * 4 * nearness + speck, left, top, 0.75);
  }
}

/** Ferns are drawn only over plain earth at the level's bottom, so that they hide nothing. */
export function drawFerns(
  { painter, atlas }: Context,
  backdrop: BackdropView,
  terrain: AnyTerrain,
): void {
  const foot = VIEW.height + marginsOf(painter).below + 6;
  const first = Math.floor(backdrop.x / FERNS.spacing);
  for (let fern = first - 1; fern <= first + 2; fern++) {
    const home = (fern + 0.6 * hashNoise(fern, 3)) * FERNS.spacing;
    if (!isBedded(terrain, Math.round(home / TILE))) continue;
    const fromMiddle = home - backdrop.x - painter.width / 2;
    const [x, y] = [painter.width / 2 + fromMiddle * 1.12, foot + backdrop.risen * 1.12];
    atlas.stand(painter, `fronds-${backdrop.theme}`, 0, x, y, { facing: fern % 2 ? 1 : -1 });
  }
}

function isBedded(terrain: AnyTerrain, middle: number): boolean {
  for (let column = middle - FERNS.columns + 2; column < middle + FERNS.columns - 2; column++) {
    for (let row = terrain.rows - FERNS.rows; row < terrain.rows; row++) {
      if (!(tileAt(terrain, column, row) & EARTHEN)) return false;
    }
  }
  return true;
}
