/** Those who go on two legs, and the Shade, who has none. */

import type { Bitmap } from "../../../../../../tools/art/bitmap.ts";
import {
  outline,
  type Placement,
  recolour,
  scroll,
} from "../../../../../../tools/art/transforms.ts";
import { type Facing, STEPS, strideAt } from "./gait.ts";
import { assemble, facingPart, inked, part } from "./parts.ts";

/** The far leg and then the near one, under a body whose middle is at `middle`. */
function legs(facing: Facing, step: number, middle: number, top: number, keys = "wl"): Placement[] {
  const { reach, lifts } = strideAt(step);
  const leg = recolour(part("soldier-leg"), "wl", keys);
  const spread = facing === "right" ? reach * 2 : -1;
  return [
    [recolour(leg, "wl", "lt"), middle - 1 - spread, top - lifts[1]],
    [leg, middle - 1 + spread, top - lifts[0]],
  ];
}

export function soldier(facing: Facing, step: number): Bitmap {
  const { bob, turn } = strideAt(step);
  const trunk: Placement[] = [
    ...legs(facing, step, 6, 11),
    [facingPart("soldier", facing), 3, 1 - bob],
  ];
  const layers: Record<Facing, Placement[]> = {
    right: [[part("key-side", turn), 0, 7 - bob], ...trunk],
    down: trunk,
    up: [...trunk, [part("key-behind", turn), 4, 8 - bob]],
  };
  return outline(assemble(12, 14, layers[facing]));
}

export function shieldBearer(facing: Facing, step: number): Bitmap {
  const { bob, turn, reach } = strideAt(step);
  const shield = outline(facingPart("bearer-shield", facing));
  const body = outline(
    assemble(12, 14, [
      ...legs(facing, step, 6, 11, "lt"),
      [facingPart("bearer", facing), 2, 1 - bob],
    ]),
  );
  const layers: Record<Facing, Placement[]> = {
    right: [
      [outline(part("key-side", turn)), 0, 7 - bob],
      [body, 1, 0],
      [shield, 8 + Math.max(reach, 0), 4 - bob],
    ],
    down: [
      [body, 1, 0],
      [shield, 2, 5 - bob],
    ],
    up: [
      [shield, 1, 2 - bob],
      [body, 1, 0],
      [part("key-behind", turn), 6, 9 - bob],
    ],
  };
  return assemble(16, 16, layers[facing]);
}

export function shade(facing: Facing, step: number): Bitmap {
  const float = step < STEPS / 2 ? 0 : 1;
  const layers: Placement[] = [
    [scroll(part("shade-hem"), -step, 0), facing === "right" ? 0 : 1, 10 + float],
    [facingPart("shade", facing), 1, float],
  ];
  if (facing === "up") layers.push([part("key-behind", strideAt(step).turn), 4, 7 + float]);
  return outline(assemble(12, 14, layers));
}

export function tinker(facing: Facing, step: number): Bitmap {
  const { bob, reach } = strideAt(step);
  const [kit, can] = [inked("tinker-kit"), inked("oil-can")];
  const body = outline(
    assemble(8, 13, [
      ...legs(facing, step, 4, 10, "Bb"),
      [facingPart("tinker", facing), 0, 2 - bob],
    ]),
  );
  const layers: Record<Facing, Placement[]> = {
    right: [
      [body, 5, 5],
      [kit, 0, 6 - bob],
      [can, 11, 11 + reach],
    ],
    down: [
      [kit, 0, 4 - bob],
      [body, 5, 5],
      [can, 11, 11 + reach],
    ],
    up: [
      [can, 11, 10 + reach],
      [body, 4, 4],
      [kit, 4, 9 - bob],
    ],
  };
  return assemble(18, 20, layers[facing]);
}

export function saboteur(facing: Facing, step: number): Bitmap {
  const { bob, reach, turn } = strideAt(step);
  const body: Placement[] = [
    ...legs(facing, step, 5, 10, "ts"),
    [facingPart("saboteur", facing), 2, 1 - bob],
  ];
  if (facing === "up") body.push([part("key-behind", turn), 3, 7 - bob]);
  return assemble(18, 17, [
    [outline(assemble(10, 13, body)), 2, 2],
    [inked("spanner"), facing === "up" ? 0 : 10, 1 + reach],
  ]);
}

export function tinkerPortrait(): Bitmap {
  return assemble(16, 16, [[tinker("right", 1), 0, -4]]);
}

export function saboteurPortrait(): Bitmap {
  return assemble(16, 16, [[saboteur("down", 0), -2, -1]]);
}
