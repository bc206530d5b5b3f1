/** The turrets that are modelled as solids. Each points along x, from a pivot at the origin. */

import type { Part } from "../../../../../tools/art/shapes/models.ts";
import { type Ramp, ramp } from "../../../../../tools/art/shapes/ramps.ts";
import {
  ball,
  bothSides,
  box,
  cylinder,
  raise,
  type Solid,
  swing,
} from "../../../../../tools/art/shapes/solids.ts";

const IRON = ramp("kndstl");
const STEEL = ramp("kstlww");
const BLUE = ramp("kvvcCi");
const GREEN = ramp("kfgGeE");
const RED = ramp("kmrRRQ");
const BRASS = ramp("uBoyYw");
const BORE = ramp("kk");
const PILOT_LIGHT = ramp("oyY");

interface Tube {
  from: number;
  to: number;
  radius: number;
  metal: Ramp;
  /** The band at the muzzle, and what is seen inside it. */
  lip?: Ramp;
  bore?: Ramp;
  /** How far a pair lie to each side. */
  apart?: number;
  /** Degrees that it is raised, and that a pair are splayed. */
  elevation?: number;
  splay?: number;
}

/** The height of every barrel's axis above the pivot. */
const AXIS = 2;

function tube(shape: Tube): Part {
  const { from, to, radius, metal, lip = BRASS, bore = BORE } = shape;
  const { apart = 0, elevation = 0, splay = 0 } = shape;
  const alongAxis = (x: number, y: number, z: number) => {
    const [level, aside] = swing(x, Math.abs(z) - apart, -splay);
    const [ahead, up] = swing(level, y - AXIS, -elevation);
    return [ahead, up, aside] as const;
  };
  const straight = cylinder("x", [(from + to) / 2, 0, 0], radius, (to - from) / 2, 0.4);
  return {
    solid: (x, y, z) => straight(...alongAxis(x, y, z)),
    material(x, y, z) {
      const [ahead, up, aside] = alongAxis(x, y, z);
      if (ahead > to - 0.3 && Math.hypot(up, aside) < radius - (radius > 3 ? 1.2 : 0.7))
        return bore;
      return ahead > to - 1.5 ? lip : metal;
    },
  };
}

const part = (solid: Solid, material: Ramp): Part => ({ solid: bothSides(solid), material });

function cannon(tier: number): Part[] {
  const metal = tier === 1 ? IRON : BLUE;
  const [radius, apart] = [tier === 2 ? 2.3 : 1.8, tier === 3 ? 2.3 : 0];
  return [
    tube({ from: -2, to: 6.2 + tier * 0.6, radius, metal, apart }),
    part(ball([-1, AXIS, apart * 0.7], radius + 1), metal),
  ];
}

function mortar(radius: number, length: number, metal: Ramp, lip: Ramp): Part[] {
  const elevation = 58;
  return [
    tube({ from: -1, to: length, radius, metal, lip, elevation }),
    part(ball([-0.3, 1.2, 0], radius + 0.3), metal),
    part(cylinder("z", [0, 0.8, radius + 0.5], 1.7, 0.7), lip),
  ];
}

export const BARRELS: Record<string, Part[]> = {
  "normal-1": cannon(1),
  "normal-2": cannon(2),
  "normal-3": cannon(3),
  battery: [
    tube({ from: 0, to: 9.5, radius: 1.8, metal: IRON }),
    tube({ from: 0, to: 8.5, radius: 1.8, metal: IRON, apart: 1.5, splay: 36 }),
    part(ball([-1, AXIS, 0], 4), BRASS),
    part(ball([-1, 5.8, 0], 1.6), RED),
  ],
  breaker: [
    tube({ from: -2, to: 8, radius: 3.1, metal: IRON, lip: IRON }),
    tube({ from: 7, to: 10, radius: 4.2, metal: BRASS }),
    part(cylinder("x", [1.5, AXIS, 0], 3.9, 0.9), RED),
    part(ball([-2.5, AXIS, 0], 4.3), IRON),
  ],
  flak: [
    tube({ from: 0, to: 11.5, radius: 1.15, metal: STEEL, lip: RED, apart: 2.4, elevation: 22 }),
    part(raise(box([-1, AXIS + 1, 0], [3, 3.2, 4.2], 1.2), [0, AXIS, 0], 22), IRON),
    part(cylinder("z", [-1, AXIS, 4.8], 2.3, 0.9, 0.4), BRASS),
  ],
  flamer: [
    tube({ from: 0, to: 7, radius: 1.4, metal: BRASS }),
    tube({ from: 6, to: 9, radius: 2.5, metal: IRON, lip: BRASS, bore: PILOT_LIGHT }),
    part(cylinder("y", [-2.5, 3, 2.7], 2.7, 4, 2), RED),
    part(ball([-2.5, 7.2, 2.7], 1.1), BRASS),
    part(ball([0.5, AXIS, 0], 2.6), BRASS),
  ],
  "mortar-1": mortar(2.9, 4.6, IRON, STEEL),
  "mortar-2": mortar(3.3, 5.6, GREEN, STEEL),
  "mortar-3": mortar(3.9, 6.6, GREEN, BRASS),
  bombard: [
    ...mortar(4.2, 9, BRASS, GREEN),
    tube({ from: 8, to: 10.5, radius: 5.2, metal: BRASS, elevation: 58 }),
  ],
};
