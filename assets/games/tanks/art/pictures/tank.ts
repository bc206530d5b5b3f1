/** A tank as a model: 52 units long, facing right, standing on its origin. */

import type { Part } from "../../../../../tools/art/shapes/models.ts";
import { type Ramp, ramp } from "../../../../../tools/art/shapes/ramps.ts";
import {
  ball,
  bothSides,
  box,
  cylinder,
  hollow,
  raise,
  type Solid,
  slice,
  swing,
  type Vector,
} from "../../../../../tools/art/shapes/solids.ts";

export interface Livery {
  armour: Ramp;
  track: Ramp;
  wheel: Ramp;
  lamp: Ramp;
}

const RUNNING_GEAR = { track: ramp("kndsst"), wheel: ramp("kdsstl"), lamp: ramp("mYYw") };
export const GOLD: Livery = {
  ...RUNNING_GEAR,
  armour: ramp("mrrroooyyyyyyYYY"),
};
export const BLUE: Livery = {
  ...RUNNING_GEAR,
  armour: ramp("kvvvcccCCCCCCii"),
};

export const BURNT: Livery = {
  armour: ramp("kuubbbBBBaaA"),
  track: ramp("knnds"),
  wheel: ramp("kndds"),
  lamp: ramp("kn"),
};

/** The middle of the turret's near side, and the rim of its hatch. */
export const TURRET_SIDE: Vector = [-4, 25.4, 9];
export const HATCH: Vector = [-5, 32.4, 0];

const TRUNNION: Vector = [7, 25, 0];
const BARREL_LENGTH = 34;
const GROOVE = ramp("kkkn");

/** `elevation` is the gun's angle above level, in degrees. */
export function tank(livery: Livery, elevation: number): Part[] {
  return [...tracks(livery), ...hull(livery), ...turret(livery), ...gun(livery, elevation)];
}

export function muzzle(elevation: number, beyond = 0): Vector {
  const [x, y] = swing(BARREL_LENGTH + beyond, 0, elevation);
  return [TRUNNION[0] + x, TRUNNION[1] + y, 0];
}

/** The distance from the outside of a track, seen from the side. */
function fromTrack(x: number, y: number): number {
  return Math.hypot(Math.max(Math.abs(x) - 18.5, 0), y - 6.5) - 6.5;
}

function tracks({ track, wheel, armour }: Livery): Part[] {
  const belt: Solid = (x, y, z) =>
    Math.max(fromTrack(x, y), Math.abs(z - 12) - 4.5, Math.min(-fromTrack(x, y) - 1.8, z - 13.5));
  const linkAt = (x: number, y: number) => {
    const along = Math.abs(x) < 18.5 ? x : Math.atan2(y - 6.5, Math.abs(x) - 18.5) * 6.5;
    return fromTrack(x, y) < -1.9 || (along + 90) % 3.4 < 1 ? GROOVE : track;
  };
  const wheels = [-18, -9, 0, 9, 18].flatMap((x) => [
    {
      solid: hollow(cylinder("z", [x, 6, 15], 4, 1.6, 0.6), cylinder("z", [x, 6, 17], 2.7, 0.9)),
      material: (right: number, up: number) =>
        Math.hypot(right - x, up - 6) < 2.7 ? track : wheel,
    },
    { solid: ball([x, 6, 16], 1.5), material: armour },
  ]);
  return [{ solid: belt, material: linkAt }, ...wheels].map(paired);
}

function paired(part: Part): Part {
  return { ...part, solid: bothSides(part.solid) };
}

function hull({ armour, lamp, wheel }: Livery): Part[] {
  const body = slice(box([0, 12, 0], [24, 7, 11], 1), [13, 19, 0], [0.62, 1, 0]);
  const guard = slice(box([0, 13.2, 12.5], [26, 2.6, 5], 1), [21, 15.8, 0], [0.7, 1, 0]);
  const shaded = darker(armour);
  const seam = armour.slice(0, 3);
  const plateAt = (x: number, y: number, z: number) => {
    if (Math.abs(z) < 17) return armour;
    const along = (x + 31.5) % 10.5;
    if (along < 0.8) return seam;
    const rivet = Math.abs(Math.abs(along - 5.6) - 3) < 0.45 && Math.abs(y - 13.6) < 0.4;
    return rivet || y < 11.6 ? shaded : armour;
  };
  const deckAt = (_x: number, _y: number, z: number) => (Math.abs(z) < 10.5 ? armour : shaded);
  const drum = cylinder("x", [-19.5, 18.4, 13], 2.7, 4.5, 0.8);
  return [
    {
      solid: slice(body, [24, 11, 0], [1, -0.8, 0]),
      material: deckAt,
    },
    paired({ solid: guard, material: plateAt }),
    paired({ solid: cylinder("x", [18, 17.6, 7], 2.3, 2, 0.6), material: wheel }),
    paired({ solid: cylinder("x", [19.8, 17.6, 7], 1.9, 0.8), material: lamp }),
    paired({
      solid: drum,
      material: (x) => (Math.abs(Math.abs(x + 19.5) - 2) < 0.5 ? GROOVE : wheel),
    }),
  ];
}

function turret({ armour, track, wheel }: Livery): Part[] {
  const block = box([-3, 25, 0], [12.5, 5.5, 10], 2.2);
  const sloped = bothSides(slice(block, [0, 22, 10], [0, 0.26, 1], 1.5));
  const shell = slice(
    slice(sloped, [5, 30.5, 0], [1, 0.7, 0], 1.5),
    [-12.5, 30.5, 0],
    [-1, 0.4, 0],
    1.5,
  );
  const shaded = darker(armour);
  return [
    { solid: cylinder("y", [-2, 19.5, 0], 8.5, 1), material: track },
    { solid: shell, material: (_, y) => (y < 22 ? shaded : armour) },
    { solid: cylinder("y", [-5, 31, 0], 4.6, 1.4, 0.5), material: wheel },
  ];
}

function darker(colours: Ramp): Ramp {
  return colours.slice(0, Math.ceil(colours.length * 0.5));
}

function gun({ armour, wheel }: Livery, elevation: number): Part[] {
  const [x, y] = TRUNNION;
  const tube = (from: number, to: number, radius: number) =>
    cylinder("x", [x + (from + to) / 2, y, 0], radius, (to - from) / 2, 0.5);
  return [
    { solid: box([x + 1.5, y, 0], [3.2, 3.8, 4.8], 1.6), material: armour },
    { solid: tube(3, 13, 2.7), material: armour },
    { solid: tube(12, 30, 1.9), material: armour },
    { solid: hollow(tube(29, BARREL_LENGTH, 2.9), tube(30, 38, 1.6)), material: wheel },
  ].map((part) => ({ ...part, solid: raise(part.solid, TRUNNION, elevation) }));
}
