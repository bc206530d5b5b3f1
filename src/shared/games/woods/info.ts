/** For clearing a level, for doing it without a fall, and for every firefly or no wrong key. */
export const MEDALS = ["cleared", "flawless", "perfect"] as const;
export type Medal = (typeof MEDALS)[number];
