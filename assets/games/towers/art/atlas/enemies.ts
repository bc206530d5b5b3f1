/**
 * Walk cycles of the clockwork army, made by moving its parts. Every frame has its feet at the
 * bottom edge. Each cycle has a pale twin, which flashes when the enemy is hit.
 */

import { type Bitmap, createBitmap } from "../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../tools/art/grids.ts";
import { ellipse, fill, stroke } from "../../../../../tools/art/shapes/figures.ts";
import { compose, outline, type Placement, recolour } from "../../../../../tools/art/transforms.ts";
import { openSheet, sequence } from "../../../../art/atlases/sheet.ts";
import { boss, bossPortrait } from "./boss.ts";
import { FACINGS, type Facing, STEPS, strideAt } from "./gait.ts";

const parts = openSheet(new URL("troops.txt", import.meta.url));

function soldier(facing: Facing, step: number): Bitmap {
  const { reach, lifts, bob } = strideAt(step);
  const leg = parts.frame("soldier-leg");
  const body: Placement = [parts.frame("soldier", FACINGS.indexOf(facing)), 3, 1 - bob];
  const legs: Placement[] = [
    [recolour(leg, "wl", "lt"), facing === "right" ? 5 - reach * 2 : 6, 11 - lifts[1]],
    [leg, facing === "right" ? 5 + reach * 2 : 4, 11 - lifts[0]],
  ];
  const key = (name: string) => parts.frame(name, Math.floor(step / 2));
  const layers: Record<Facing, Placement[]> = {
    right: [[key("key-side"), 0, 7 - bob], ...legs, body],
    down: [...legs, body],
    up: [...legs, body, [key("key-behind"), 4, 8 - bob]],
  };
  return outline(compose(createBitmap(12, 14), layers[facing]));
}

function tortoise(facing: Facing, step: number): Bitmap {
  const { reach, lifts, bob } = strideAt(step);
  const side = FACINGS.indexOf(facing);
  const [shell, leg] = [parts.frame("tortoise", side), parts.frame("tortoise-leg")];
  const head = outline(parts.frame("tortoise-head", side));
  const isSide = facing === "right";
  const legs: Placement[] = [
    [leg, isSide ? 2 + reach : 2, 12 - lifts[0]],
    [leg, isSide ? 9 - reach : 13, 12 - lifts[1]],
  ];
  const heads: Record<Facing, Placement> = {
    right: [head, 11 + Math.max(reach, 0), 5],
    down: [head, 5, 7 + bob],
    up: [head, 7 + reach, 9],
  };
  const body: Placement = [shell, isSide ? 0 : 2, 1 - bob];
  return outline(compose(createBitmap(18, 14), [...legs, body, heads[facing]]));
}

function gyrocopter(facing: Facing, step: number): Bitmap {
  const hull = outline(parts.frame("gyrocopter", FACINGS.indexOf(facing)));
  const frame = compose(createBitmap(15, 12), [[hull, facing === "right" ? 0 : 2, 3]]);
  const angle = (step / STEPS) * 2 * Math.PI;
  const [across, down] = [Math.cos(angle) * 6.5, Math.sin(angle) * 2];
  const blade = (drop: number) =>
    stroke([7.5 - across, 2.5 - down + drop], [7.5 + across, 2.5 + down + drop], 0.6);
  fill(frame, blade(1), "slate");
  fill(frame, blade(0), "white");
  fill(frame, ellipse(7.5, 2.5, 0.8), "gold");
  return frame;
}

/** With its neck drawn in, so that it is no wider than an icon may be. */
function tortoisePortrait(): Bitmap {
  const leg = parts.frame("tortoise-leg");
  return outline(
    compose(createBitmap(14, 13), [
      [leg, 1, 11],
      [leg, 7, 11],
      [parts.frame("tortoise"), 0, 0],
      [outline(parts.frame("tortoise-head")), 8, 5],
    ]),
  );
}

export function enemySprites(): Sprites {
  const sprites: Sprites = {
    "icon-enemy-normal": [soldier("right", 1)],
    "icon-enemy-tanker": [tortoisePortrait()],
    "icon-enemy-smaller": [gyrocopter("right", 0)],
    "icon-enemy-boss": [bossPortrait()],
  };
  const cycles = { normal: soldier, tanker: tortoise, smaller: gyrocopter, boss };
  for (const [kind, draw] of Object.entries(cycles)) {
    for (const facing of FACINGS) {
      const frames = sequence(STEPS, (step) => draw(facing, step));
      sprites[`walk-${kind}-${facing}`] = frames;
      sprites[`struck-${kind}-${facing}`] = frames.map((frame) =>
        recolour(frame, "ndstlmrRoyYBbiCc", "llwwwQQwwwwwlwww"),
      );
    }
  }
  return sprites;
}
