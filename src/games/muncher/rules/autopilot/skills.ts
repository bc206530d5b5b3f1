/** The computer's strengths in a contest. A weaker one has a person's faults: it is late, and misses turnings. */

import type { Difficulty } from "../../../../shared/round.ts";

export interface Skill {
  /** It sees everyone else where they were this many ticks ago. */
  lag: number;
  /** In a hunt, the chance of running on through a cell without thinking. */
  lapses: number;
  /** As Pip, how many cells ahead it notices a trap. */
  foresight: number;
  /** As a keeper, how much it prefers cutting Pip off to following him. */
  cunning: number;
  /** As a keeper, how many cells it allows for Pip having moved on. */
  lead: number;
  /** In a race, the chance of leaving a step unsteered. */
  drifts: number;
}

export const SKILLS: Record<Difficulty, Skill> = {
  easy: { lag: 22, lapses: 0.28, foresight: 0, cunning: 0, lead: 1, drifts: 0.68 },
  normal: { lag: 14, lapses: 0.14, foresight: 4, cunning: 0.2, lead: 2, drifts: 0.33 },
  hard: { lag: 6, lapses: 0.03, foresight: 12, cunning: 0.3, lead: 1, drifts: 0 },
};
