/** Backdrop settings by chapter. Lengths are screen pixels. */

import type { Theme } from "./context.ts";

interface Atmosphere {
  /** How far the backdrop is raised, so that its floor shows above the level's ground. */
  lift: number;
  /** The sun or moon: x as a fraction of the width, y, and the halo's opacity. */
  orb: { across: number; y: number; halo: number };
  /** Opacities. */
  beams: number;
  mist: number;
}

export const ATMOSPHERES: Record<Theme, Atmosphere> = {
  1: { lift: 28, orb: { across: 0.42, y: 62, halo: 0.14 }, beams: 0.15, mist: 0 },
  2: { lift: 0, orb: { across: 0.66, y: 98, halo: 0.08 }, beams: 0, mist: 0.05 },
  3: { lift: 6, orb: { across: 0.7, y: 52, halo: 0.04 }, beams: 0.05, mist: 0.05 },
  4: { lift: 0, orb: { across: 0.21, y: 78, halo: 0.03 }, beams: 0, mist: 0.03 },
};
