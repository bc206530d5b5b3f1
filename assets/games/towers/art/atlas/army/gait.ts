/** The timing that every walk cycle shares, in pixels. Facing left is facing right, mirrored. */

export const FACINGS = ["right", "down", "up"] as const;
export type Facing = (typeof FACINGS)[number];

export const STEPS = 6;

export interface Stride {
  /** How far the first foot is ahead, from -1 to 1. The second is as far behind. */
  reach: number;
  /** How far each foot is off the ground. */
  lifts: readonly [number, number];
  /** How far the body is raised. */
  bob: number;
  /** Which of its four frames a winding key shows. */
  turn: number;
}

export function strideAt(step: number): Stride {
  const liftAt = (moment: number) => [1, 1, 0, 0, 0, 0][moment % STEPS] ?? 0;
  return {
    reach: [0, 1, 1, 0, -1, -1][step] ?? 0,
    lifts: [liftAt(step), liftAt(step + STEPS / 2)],
    bob: step % 3 < 2 ? 1 : 0,
    turn: Math.floor((step * 4) / STEPS),
  };
}

/** In radians: once round in each cycle. */
export function phaseAt(step: number): number {
  return (step / STEPS) * 2 * Math.PI;
}
