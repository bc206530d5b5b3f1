/** Separate from level.ts, to keep the level schema out of the home screen's bundle. */
export const Chapter = { stars: 1, run: 2, traps: 3, boss: 4 } as const;
