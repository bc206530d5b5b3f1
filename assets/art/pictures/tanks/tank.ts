/** A tank as a model: 52 units long, facing right, standing on its origin. */

import { type Figure, star } from "../../../../tools/art/shapes/figures.ts";
import type { Part } from "../../../../tools/art/shapes/models.ts";
import { type Ramp, ramp } from "../../../../tools/art/shapes/ramps.ts";
import {
  ball,
  bothSides,
  box,
  cylinder,
  hollow,
  raise,
  rotate,
  type Solid,
  slice,
  type Vector,
} from "../../../../tools/art/shapes/solids.ts";

export interface Livery {
  armour: Ramp;
  marking: Ramp;
  track: Ramp;
  wheel: Ramp;
  lamp: Ramp;
}

const RUNNING_GEAR = { track: ramp("kndsst"), wheel: ramp("kdsstl"), lamp: ramp("mYww") };
export const GOLD: Livery = { ...RUNNING_GEAR, armour: ramp("mrrooyyyYYw"), marking: ramp("mQww") };
export const BLUE: Livery = { ...RUNNING_GEAR, armour: ramp("kvvccCCCiiw"), marking: ramp("vlww") };

/** One ramp all over, for distant or burnt tanks. */
export function plainLivery(keys: string, lampKeys = keys): Livery {
  const all = ramp(keys);
  return { armour: all, marking: all, track: all, wheel: all, lamp: ramp(lampKeys) };
}

const TRUNNION: Vector = [7, 25, 0];
const BARREL_LENGTH = 30;
const BADGE: Figure = star([-4, -24.4], [4.4, 1.9, 4.4, 1.9, 4.4, 1.9, 4.4, 1.9, 4.4, 1.9]);
const GROOVE = ramp("kkkn");

/** `elevation` is the gun's angle above level, in degrees. */
export function tank(livery: Livery, elevation: number): Part[] {
  return [...tracks(livery), ...hull(livery), ...turret(livery), ...gun(livery, elevation)];
}

export function muzzle(elevation: number, beyond = 0): Vector {
  const [x, y] = rotate(BARREL_LENGTH + beyond, 0, elevation);
  return [TRUNNION[0] + x, TRUNNION[1] + y, 0];
}

function tracks({ track, wheel, armour }: Livery): Part[] {
  const loop =
    (inset: number): Solid =>
    (x, y) =>
      Math.hypot(Math.max(Math.abs(x) - 18.5, 0), y - 6.5) - 6.5 + inset;
  const belt: Solid = (x, y, z) =>
    Math.max(loop(0)(x, y, z), Math.abs(z - 12) - 4.5, Math.min(-loop(1.6)(x, y, z), z - 13.5));
  const alongBelt = (x: number, y: number) =>
    Math.abs(x) < 18.5 ? x : Math.atan2(y - 6.5, Math.abs(x) - 18.5) * 6.5;
  const linkAt = (x: number, y: number, z: number) => {
    if (loop(1.7)(x, y, z) < 0 || (alongBelt(x, y) + 90) % 3 < 0.9) return GROOVE;
    return track;
  };
  return [
    { solid: bothSides(belt), material: linkAt },
    ...[-18, -9, 0, 9, 18].flatMap((x) => [
      {
        solid: hollow(
          cylinder("z", [x, 5.9, 15], 4.1, 1.6, 0.6),
          cylinder("z", [x, 5.9, 17], 2.7, 0.9),
        ),
        material: wheel,
      },
      { solid: ball([x, 5.9, 16], 1.5), material: armour },
    ]),
  ];
}

function hull({ armour, lamp, wheel }: Livery): Part[] {
  const body = slice(box([0, 12, 0], [24, 7, 11], 1), [13, 19, 0], [0.62, 1, 0]);
  const guard = slice(box([0, 13.6, 12.5], [26, 2.4, 5], 1.1), [21, 16, 0], [0.7, 1, 0]);
  const seam = armour.slice(0, 4);
  return [
    { solid: slice(body, [24, 11, 0], [1, -0.8, 0]), material: armour },
    { solid: bothSides(guard), material: (x) => ((x + 30) % 12 < 0.7 ? seam : armour) },
    {
      solid: bothSides(cylinder("x", [18.5, 17.3, 7.5], 2.2, 2, 0.6)),
      material: (x, y, z) =>
        x > 20.2 && Math.hypot(y - 17.3, Math.abs(z) - 7.5) < 1.7 ? lamp : wheel,
    },
    {
      solid: cylinder("x", [-19, 18.6, 13], 2.7, 5, 0.8),
      material: (x) => (Math.abs(Math.abs(x + 19) - 2.5) < 0.5 ? GROOVE : wheel),
    },
  ];
}

function turret({ armour, marking, track, wheel }: Livery): Part[] {
  const block = box([-3, 25.2, 0], [12.5, 5.7, 9.5], 3.2);
  const shell = slice(bothSides(slice(block, [0, 21, 10], [0, 0.22, 1])), [5, 31, 0], [1, 0.7, 0]);
  return [
    { solid: cylinder("y", [-2, 19.5, 0], 8.5, 1), material: track },
    { solid: shell, material: (x, y, z) => (z > 5 && BADGE(x, -y) ? marking : armour) },
    { solid: cylinder("y", [-6, 31.5, 1], 4.2, 1.6, 0.5), material: wheel },
    { solid: cylinder("y", [-6, 33.4, 1], 4.8, 0.9, 0.85), material: armour },
  ];
}

function gun({ armour, wheel }: Livery, elevation: number): Part[] {
  const [x, y] = TRUNNION;
  const tube = (from: number, to: number, radius: number) =>
    cylinder("x", [x + (from + to) / 2, y, 0], radius, (to - from) / 2, 0.5);
  return [
    { solid: box([x + 1.5, y, 0], [3.2, 3.8, 4.8], 1.6), material: armour },
    { solid: tube(3, 13, 2.8), material: armour },
    { solid: tube(12, 26, 2), material: armour },
    { solid: hollow(tube(25, BARREL_LENGTH, 3.1), tube(26, 34, 1.7)), material: wheel },
  ].map((part) => ({ ...part, solid: raise(part.solid, TRUNNION, elevation) }));
}
