/** Fear's animations, as arrangements of its parts. The atlas holds each part only once. */

type Shift = readonly [right: number, down: number];

export const FEAR_SIZE = { width: 112, height: 128 };
export const EXPRESSIONS = ["stare", "shriek", "wince"] as const;
export const CLAWS = ["ready", "raised", "thrust", "spent"] as const;

/** Shifts are whole pixels from rest. */
export interface Pose {
  head: Shift;
  chest: Shift;
  expression: (typeof EXPRESSIONS)[number];
  claw: (typeof CLAWS)[number];
  /** Extra downward offset of the arms relative to the chest. */
  droop: number;
  /** The frame of the smoke's loop. */
  smoke?: number;
}

/** One breath. The head sinks twice as far as the chest. */
const BREATH = [0, 0, 1, 2, 2, 1];

const IDLE = BREATH.map(
  (depth, step): Pose => ({
    head: [0, depth * 2 - 1],
    chest: [0, depth],
    expression: "stare",
    claw: "ready",
    droop: 0,
    smoke: step,
  }),
);

/** The wind-up, the lunge and the follow-through. */
const STRIKE: Pose[] = [
  { head: [-7, -2], chest: [-4, 0], expression: "shriek", claw: "raised", droop: -2 },
  { head: [16, 8], chest: [10, 4], expression: "shriek", claw: "thrust", droop: 0 },
  { head: [11, 11], chest: [7, 5], expression: "shriek", claw: "spent", droop: 0 },
];

const HURT: Pose[] = [
  { head: [-9, -3], chest: [-4, 0], expression: "wince", claw: "raised", droop: 3 },
  { head: [-4, 3], chest: [-2, 2], expression: "wince", claw: "ready", droop: -2 },
];

export const BEATEN: Pose = {
  head: [0, 2],
  chest: [4, 2],
  expression: "wince",
  claw: "raised",
  droop: 4,
};

export const POSES = { idle: IDLE, strike: STRIKE, hurt: HURT };

/** How far the top of the trunk leans in each of its frames. */
export const LEANS = [
  ...new Set([...IDLE, ...STRIKE, ...HURT, BEATEN].map(({ chest }) => chest[0])),
];

/** From back to front. `phase` counts from 0. */
export function partsOf({ head, chest, expression, claw, droop, smoke = 0 }: Pose, phase: number) {
  const arms = [chest[0], chest[1] + droop] as const;
  return [
    ["fear-smoke", smoke, 0, 0],
    ["fear-claw", CLAWS.indexOf(claw), ...arms],
    ["fear-trunk", LEANS.indexOf(chest[0]), 0, 0],
    ["fear-heart", 2 * phase + (chest[1] === 0 ? 1 : 0), ...chest],
    ["fear-arm", 0, ...arms],
    ["fear-mantle", 0, ...chest],
    ["fear-head", EXPRESSIONS.length * phase + EXPRESSIONS.indexOf(expression), ...head],
  ] as const;
}
