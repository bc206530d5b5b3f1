/**
 * Every pose of a hero, shared by both children. Lengths are pixels, right and down. Feet are
 * measured from the ground under the hero, and hands from the shoulder.
 */

import type { Point } from "../../../../../../tools/art/shapes/figures.ts";

export const FLAT = 0;
const HEEL = 1;
const TOE = 2;

export type Foot = readonly [x: number, y: number, boot: number];

export interface Pose {
  body: Point;
  /** Measured from where the body would carry it. */
  head: Point;
  coat: "still" | "blown" | "billowed";
  face: "open" | "shut" | "gasp" | "wince" | "glad" | "firm";
  feet: readonly [near: Foot, far: Foot];
  hands: readonly [near: Point, far: Point];
  /** Degrees that the scarf streams above straight back, and how far round its ripple is. */
  scarf: readonly [lift: number, turn: number];
  /** The far hand holds a lantern: 0 burns low and 1 high. */
  lantern?: number;
}

const REST: Pose = {
  body: [0, 0],
  head: [0, 0],
  coat: "still",
  face: "open",
  feet: [
    [-3, 0, FLAT],
    [1, 0, FLAT],
  ],
  hands: [
    [-1, 3],
    [1, 2],
  ],
  scarf: [-45, 0],
};

const pose = (changes: Partial<Pose>): Pose => ({ ...REST, ...changes });
const pair = <Limb>(near: Limb, far: Limb) => [near, far] as const;
const feet = pair<Foot>;
const hands = pair<Point>;

/** One leg through contact, down, pass and push, then its swing forward through the air. */
const STRIDE: readonly Foot[] = [
  [4, 0, HEEL],
  [1, 0, FLAT],
  [-2, 0, FLAT],
  [-5, -1, TOE],
  [-6, -3, TOE],
  [-4, -2, TOE],
  [1, -2, FLAT],
  [4, -3, HEEL],
];
/** Where the hand is, from the middle of the chest. */
const ARM_SWING: readonly Point[] = [
  [-5, 1],
  [-3, 2],
  [0, 2],
  [4, 1],
  [6, 0],
  [4, 1],
  [0, 2],
  [-4, 1],
];
const BOUNCE = [-1, 0, -1, -2];

function run(step: number): Pose {
  const bothSides = <Limb>(cycle: readonly Limb[], resting: Limb) =>
    pair(cycle[step] ?? resting, cycle[(step + 4) % 8] ?? resting);
  const [near, far] = bothSides(ARM_SWING, REST.hands[0]);
  return pose({
    body: [0, BOUNCE[step % 4] ?? 0],
    head: [1, 0],
    coat: "blown",
    feet: bothSides(STRIDE, REST.feet[0]),
    hands: hands([near[0] + 1, near[1]], [far[0] - 2, far[1]]),
    scarf: [8, step / 4],
  });
}

function idle(step: number): Pose {
  return pose({
    head: [0, step >= 2 && step <= 4 ? 1 : 0],
    hands: hands([step >= 3 ? -2 : -1, 2], [1, 2]),
    face: step === 4 ? "shut" : "open",
    scarf: [-35, step / 6],
  });
}

const rise = (step: number) =>
  pose({
    body: [0, -2 + step],
    feet: feet([-3, step - 1, TOE], [2, -3, FLAT]),
    hands: hands([-2, 3], [6, -4 + step]),
    scarf: [-55, step / 2],
  });

const fall = (step: number) =>
  pose({
    body: [0, -1],
    coat: "billowed",
    face: "gasp",
    feet: feet([-3, -1 - step, TOE], [2, step - 1, FLAT]),
    hands: hands([-5, step - 1], [6, -2 - step]),
    scarf: [55, step / 2],
  });

const BRACED = feet([-5, 0, FLAT], [2, 0, FLAT]);
const WIDE = feet([-6, 0, TOE], [3, 0, FLAT]);

const brave = (step: number) =>
  pose({
    body: [-2, 0],
    coat: step % 2 ? "blown" : "still",
    face: "firm",
    feet: BRACED,
    hands: hands([-3, 2], [8, step < 2 ? -8 : -7]),
    scarf: [10, step / 4],
    lantern: step % 2,
  });

const cast = (body: Point, reach: Point, step: number) =>
  pose({
    body,
    coat: "blown",
    face: "firm",
    feet: step === 0 ? BRACED : WIDE,
    hands: hands([-4, 1], reach),
    scarf: [25 - step * 8, step / 3],
    lantern: step === 1 ? 1 : 0,
  });

const cheer = (lift: number, step: number) =>
  pose({
    body: [0, -lift],
    coat: step === 3 ? "billowed" : "still",
    face: "glad",
    feet:
      lift > 0 ? feet([-4, -lift - 1, TOE], [2, -lift - 1, step === 2 ? HEEL : TOE]) : REST.feet,
    hands: lift > 0 ? hands([-6, -4], [7, -6 + (step % 2)]) : hands([-4, 1], [4, 0]),
    scarf: [step === 3 ? -25 : -50, step / 4],
  });

const hurt = (step: number) =>
  pose({
    body: [-1, -1],
    head: [step - 2, 0],
    coat: "billowed",
    face: "wince",
    feet: feet([step - 1, -1, HEEL], [4, -3 + step, HEEL]),
    hands: hands([-5, step - 1], [5, step - 2]),
    scarf: [-10, step / 2],
  });

const steps = (count: number, poseAt: (step: number) => Pose) =>
  Array.from({ length: count }, (_, step) => poseAt(step));

/** Limp about the middle of the frame, so that it can be turned. */
export const LIMP = pose({
  body: [0, -1],
  coat: "still",
  face: "wince",
  feet: feet([-5, -1, TOE], [3, -1, HEEL]),
  hands: hands([-6, 1], [6, -1]),
  scarf: [20, 0],
});

export const ANIMATIONS: Record<string, Pose[]> = {
  idle: steps(6, idle),
  run: steps(8, run),
  rise: steps(2, rise),
  apex: [
    pose({
      body: [0, -1],
      coat: "billowed",
      feet: feet([-4, -2, TOE], [3, -3, HEEL]),
      hands: hands([-5, 0], [5, -1]),
      scarf: [0, 0],
    }),
  ],
  fall: steps(2, fall),
  land: [
    pose({
      body: [0, 3],
      head: [1, 1],
      coat: "billowed",
      face: "shut",
      feet: BRACED,
      hands: hands([-5, 1], [5, 1]),
      scarf: [35, 0],
    }),
    pose({ body: [0, 1], head: [0, 1], hands: hands([-3, 2], [3, 2]), scarf: [-5, 0.5] }),
  ],
  skid: [
    pose({
      body: [-1, 1],
      head: [-2, 0],
      coat: "billowed",
      face: "gasp",
      feet: feet([5, 0, HEEL], [-1, 0, FLAT]),
      hands: hands([-5, 1], [5, -2]),
      scarf: [-30, 0.25],
    }),
  ],
  throw: [
    pose({ head: [-1, 0], face: "firm", feet: BRACED, hands: hands([-7, -4], [5, 0]) }),
    pose({
      body: [1, 0],
      head: [1, 0],
      coat: "blown",
      face: "firm",
      feet: WIDE,
      hands: hands([8, 0], [-7, 1]),
      scarf: [15, 0.3],
    }),
    pose({ head: [1, 1], feet: BRACED, hands: hands([5, 3], [-6, 1]), scarf: [-10, 0.6] }),
  ],
  hurt: steps(2, hurt),
  cheer: [-1, 1, 2, 1].map(cheer),
  brave: steps(4, brave),
  cast: [cast([-3, 1], [8, -8], 0), cast([-1, 1], [8, -5], 1), cast([-1, 0], [8, -6], 2)],
};
