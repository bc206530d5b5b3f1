/** The light and air of each chapter. Lengths are pixels of the screen. */

import type { Look, Swatch } from "./brush.ts";

export type Wash = readonly [colour: Swatch, opacity: number];

interface Air {
  /** The top of the sky, which goes on upward. */
  zenith: Swatch;
  /** The haze in front of the far, middle and near trees. */
  washes: readonly [Wash, Wash, Wash];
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
    zenith: "orange",
    washes: [
      ["lemon", 0.34],
      ["sand", 0.2],
      ["sand", 0.22],
    ],
    lift: 28,
    orb: { across: 0.42, y: 62, halo: 0.2 },
    beams: 0.17,
    mist: 0,
  },
  2: {
    zenith: "night",
    washes: [
      ["pink", 0.2],
      ["violet", 0.16],
      ["violet", 0.08],
    ],
    lift: 0,
    orb: { across: 0.66, y: 98, halo: 0.1 },
    beams: 0,
    mist: 0.05,
  },
  3: {
    zenith: "night",
    washes: [
      ["sky", 0.12],
      ["blue", 0.14],
      ["blue", 0.12],
    ],
    lift: 6,
    orb: { across: 0.7, y: 52, halo: 0.05 },
    beams: 0.05,
    mist: 0.05,
  },
  4: {
    zenith: "ink",
    washes: [
      ["rust", 0.2],
      ["plum", 0.16],
      ["ink", 0],
    ],
    lift: 0,
    orb: { across: 0.21, y: 78, halo: 0.03 },
    beams: 0,
    mist: 0.03,
  },
};
