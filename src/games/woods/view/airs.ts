/** The light and air of each chapter. Lengths are pixels of the screen. */

import type { Look } from "./brush.ts";

interface Air {
  /** How far the forest floor is raised, to show above the ground that the chapter is built on. */
  lift: number;
  /** The sun or moon: its share of the way across, its height, and the strength of its halo. */
  orb: { across: number; y: number; halo: number };
  /** Opacities. */
  beams: number;
  mist: number;
}

export const AIRS: Record<Look, Air> = {
  1: {
    lift: 28,
    orb: { across: 0.42, y: 62, halo: 0.14 },
    beams: 0.15,
    mist: 0,
  },
  2: {
    lift: 0,
    orb: { across: 0.66, y: 98, halo: 0.08 },
    beams: 0,
    mist: 0.05,
  },
  3: {
    lift: 6,
    orb: { across: 0.7, y: 52, halo: 0.04 },
    beams: 0.05,
    mist: 0.05,
  },
  4: {
    lift: 0,
    orb: { across: 0.21, y: 78, halo: 0.03 },
    beams: 0,
    mist: 0.03,
  },
};
