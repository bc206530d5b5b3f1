/** Apart from the level's schema, which would otherwise join the home screen's download. */
export const Chapter = { stars: 1, run: 2, traps: 3, boss: 4 } as const;
