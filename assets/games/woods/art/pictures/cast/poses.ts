/**
 * How a child stands, facing right with the origin on the ground. A limb is its middle joint and
 * its end. The near limbs are those on the left of the picture, drawn in front of the body.
 */

import type { Point } from "../../../../../../tools/art/shapes/figures.ts";

export interface Pose {
  neck: Point;
  hip: Point;
  nearArm: string;
  farArm: string;
  nearLeg: string;
  farLeg: string;
  /** The tail of the scarf, from the neck. */
  scarf: string;
}

export const STANDING: Pose = {
  neck: [0, -23],
  hip: [0, -10],
  nearArm: "-5,-17 -5,-12",
  farArm: "5,-17 6.5,-13",
  nearLeg: "-2.6,-6 -3,-2",
  farLeg: "2.8,-6 3,-2",
  scarf: "-3,0 -8,2 -11,6 -15,7",
};

export const SKIPPING: Pose = {
  neck: [1.5, -25],
  hip: [0, -12],
  nearArm: "-6,-20 -11,-18",
  farArm: "9,-23 15,-27",
  nearLeg: "-2,-7 -4,-2",
  farLeg: "6,-10 6,-5",
  scarf: "-3,0 -8,0 -12,2 -17,0",
};

export const RUNNING: Pose = {
  neck: [4.5, -24],
  hip: [-1, -12],
  nearArm: "-4,-20 -11,-18",
  farArm: "10,-18 15,-21",
  nearLeg: "-5,-6.5 -11,-7",
  farLeg: "6,-9 8,-3",
  scarf: "-3,0 -9,0 -14,-3 -19,-2",
};

/** The other half of the stride, with the leading hand held out to be pulled along. */
export const TOWED: Pose = {
  ...RUNNING,
  neck: [3, -24],
  nearArm: "-5,-19 -9,-22",
  farArm: "10,-21 16,-22",
  nearLeg: "4,-7 9,-4",
  farLeg: "-4,-6 -10,-4",
};

export const SITTING: Pose = {
  neck: [-1, -16],
  hip: [0, -4],
  nearArm: "-6,-9 -8,-2",
  farArm: "5,-11 8,-8",
  nearLeg: "6,-3 12,-2",
  farLeg: "8,-6 14,-4",
  scarf: "-3,0 -8,4 -10,10 -15,13",
};
