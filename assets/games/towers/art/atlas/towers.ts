/** Puts towers together: a base with its pennant, a turret in sixteen headings, and an icon of both. */

import { type Bitmap, createBitmap } from "../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../tools/art/grids.ts";
import { compose, outline } from "../../../../../tools/art/transforms.ts";
import { openSheet, sequence } from "../../../../art/atlases/sheet.ts";
import { drawTurret } from "./turrets.ts";

const bases = openSheet(new URL("bases.txt", import.meta.url));

const KINDS = ["normal", "sniper", "gun"];
const HEADINGS = 16;
const WIDTH = 18;
const TALLEST_ICON = 24;
/** Pixels from the top of a base's frame down to its turret's pivot. The view relies on it. */
const PIVOT = 10;
/** The same, from the top of its outlined grid. */
const PIVOT_IN_GRID = 4;
const ICON_HEADING = 0;

function base(kind: string, tier: number, flutter: number): Bitmap {
  const body = outline(bases.frame(`${kind}-${tier}`));
  const [left, top] = [(WIDTH - body.width) / 2, PIVOT - PIVOT_IN_GRID];
  const hasPennant = kind !== "sniper" && tier > 1;
  const pennant = hasPennant ? outline(bases.frame("pennant", flutter)) : createBitmap(0, 0);
  return compose(createBitmap(WIDTH, top + body.height), [
    [pennant, left, 1],
    [body, left, top],
  ]);
}

function icon(kind: string, tier: number): Bitmap {
  const [body, turret] = [base(kind, tier, 0), drawTurret(kind, tier, ICON_HEADING)];
  const top = TALLEST_ICON - body.height;
  return compose(createBitmap(WIDTH, TALLEST_ICON), [
    [body, 0, top],
    [turret, (WIDTH - turret.width) / 2, top + PIVOT - turret.height / 2],
  ]);
}

export function towerSprites(): Sprites {
  const sprites: Sprites = {};
  for (const tier of [1, 2, 3]) {
    const turning = (kind: string, isLoaded: boolean) =>
      sequence(HEADINGS, (heading) => drawTurret(kind, tier, heading / HEADINGS, isLoaded));
    for (const kind of KINDS) {
      sprites[`icon-${kind}-${tier}`] = [icon(kind, tier)];
      sprites[`base-${kind}-${tier}`] = sequence(4, (flutter) => base(kind, tier, flutter));
      sprites[`turret-${kind}-${tier}`] = turning(kind, true);
    }
    sprites[`loosed-${tier}`] = turning("sniper", false);
  }
  return sprites;
}
