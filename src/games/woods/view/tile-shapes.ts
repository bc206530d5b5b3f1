/** The frame numbering of earth tiles, shared by the art generator and the view. */

/** The sides of a tile that have no earth beside them, as bits. */
export const Open = { left: 1, right: 2, above: 4, below: 8 } as const;

/** Frames for each set of open sides. */
export const VARIANTS = 4;
