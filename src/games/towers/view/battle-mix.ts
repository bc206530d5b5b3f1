/**
 * Keeps a crowded battle from drowning the music and the warnings. Its effects are spaced out and
 * softened as they repeat, so that a faster game is hardly a louder one.
 */

import type { Mix } from "../../../main/audio/bank.ts";
import type { TowerSounds } from "../model/snapshot.ts";

/** What answers a player or warns them is never held back. */
const FOREGROUND: ReadonlySet<string> = new Set<TowerSounds["oneShot"]>([
  "build",
  "upgrade",
  "specialise",
  "sell",
  "clear",
  "retarget",
  "refuse",
  "early",
  "incoming",
  "barrage",
  "barricade",
  "rally",
  "ready",
  "wave",
  "switch",
  "boss",
  "boss-down",
  "leak",
  "won",
  "lost",
]);

/** Gaps between two starts of an effect, as multiples of its length. */
const SHORTEST_GAP = 1 / 3;
const GAP_FOR_FULL_GAIN = 1.5;

export function createBattleMix(): Mix {
  const lastStarts = new Map<string, number>();
  return (name, seconds) => {
    if (FOREGROUND.has(name)) return 1;
    const now = performance.now() / 1000;
    const gap = (now - (lastStarts.get(name) ?? Number.NEGATIVE_INFINITY)) / seconds;
    if (gap < SHORTEST_GAP) return 0;
    lastStarts.set(name, now);
    // Energy goes with the square of gain, so faster repeats add none.
    return Math.sqrt(Math.min(gap / GAP_FOR_FULL_GAIN, 1));
  };
}
