/** How the frames of earth tiles are numbered. The art is built by this, and chosen by it. */

/** The sides of a tile that have no earth beside them, as bits. */
export const Open = { left: 1, right: 2, above: 4, below: 8 } as const;

/** Frames for each set of open sides. */
export const VARIANTS = 4;
