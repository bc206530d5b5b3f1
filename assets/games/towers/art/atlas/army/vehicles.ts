/** What rolls or flies. */

import type { Bitmap } from "../../../../../../tools/art/bitmap.ts";
import { outline, type Placement } from "../../../../../../tools/art/transforms.ts";
import { type Facing, strideAt } from "./gait.ts";
import { assemble, facingPart, inked, part } from "./parts.ts";
import { propeller, tyre, wheel } from "./wheels.ts";

export function gyrocopter(facing: Facing, step: number): Bitmap {
  return assemble(15, 12, [
    [outline(facingPart("gyrocopter", facing)), facing === "right" ? 0 : 2, 3],
    [propeller(6.5, 2, step), 0, 0],
  ]);
}

/** A passenger looks out from behind the cheese. */
export function cheeseCart(facing: Facing, step: number): Bitmap {
  const jolt = step % 3 === 0 ? 1 : 0;
  const peek = [0, 0, 0, 1, 2, 1][step] ?? 0;
  const isSide = facing === "right";
  const load: Placement[] = [
    [outline(facingPart("mouse", facing === "up" ? "up" : "down")), 7, peek],
    [inked("cheese"), 2, 4 - jolt],
    [outline(facingPart("cart", facing)), isSide ? 1 : 2, 12],
  ];
  const wheels = isSide
    ? [1, 10].map((left): Placement => [wheel(2.5, step, "Baw"), left, 12])
    : [0, 14].map((left): Placement => [tyre(6, step, "aBb"), left, 11]);
  return assemble(18, 19, [...load, ...wheels]);
}

export function cheeseCartPortrait(): Bitmap {
  return assemble(16, 16, [
    [inked("cheese"), 1, 1],
    [inked("cart"), 0, 9],
    ...[0, 9].map((left): Placement => [wheel(2.5, 0, "Baw"), left, 9]),
  ]);
}

/** It looks the same from every side. */
export function balloon(_facing: Facing, step: number): Bitmap {
  return outline(
    assemble(14, 17, [
      [part("basket"), 4 + strideAt(step).reach, 12],
      [part("balloon"), 0, 0],
      [part("burner", step), 6, 11],
    ]),
  );
}

export function balloonPortrait(): Bitmap {
  return outline(
    assemble(14, 14, [
      [part("basket"), 4, 9],
      [part("balloon"), 0, 0],
    ]),
  );
}
