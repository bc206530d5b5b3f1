/** The three strengths differ only in these human limits. Times are ticks. */

import type { Difficulty } from "../../../../../shared/round.ts";

export interface Skill {
  /** How late it sees what its rivals do. */
  reaction: number;
  /** The share of that delay for which it allows, by guessing where a moving rival has got to. */
  anticipation: number;
  /** The chance that it never notices a shell. */
  oversight: number;
  /** The mean time from deciding on a shot to firing it. */
  trigger: number;
  /** The least time between two turns. */
  turning: number;
  /** The detour that it will make to attack from the side or from behind. */
  flanking: number;
  /** The most by which it misjudges the cost of a target or a bonus. */
  misjudgement: number;
  /** The chances, every few seconds, that it stops to think, and that it drives off aimlessly. */
  hesitation: number;
  wandering: number;
  /** The mean time for which it holds a loaded mortar over its target. */
  mortarDelay: number;
}

export const SKILLS: Record<Difficulty, Skill> = {
  easy: {
    reaction: 45,
    anticipation: 0,
    oversight: 0.6,
    trigger: 36,
    turning: 22,
    flanking: 0,
    misjudgement: 200,
    hesitation: 0.6,
    wandering: 0.35,
    mortarDelay: 300,
  },
  normal: {
    reaction: 24,
    anticipation: 0.4,
    oversight: 0.2,
    trigger: 9,
    turning: 11,
    flanking: 30,
    misjudgement: 100,
    hesitation: 0.25,
    wandering: 0.12,
    mortarDelay: 60,
  },
  hard: {
    reaction: 17,
    anticipation: 0.7,
    oversight: 0.08,
    trigger: 4,
    turning: 7,
    flanking: 60,
    misjudgement: 40,
    hesitation: 0.05,
    wandering: 0,
    mortarDelay: 6,
  },
};
