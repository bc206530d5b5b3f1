/** Each map's trial: the same waves under one restriction. */

import type { TowerKind } from "./kinds.ts";

export type Restriction =
  | { rule: "only"; kinds: readonly TowerKind[] }
  | { rule: "without"; kinds: readonly TowerKind[] }
  | { rule: "few-towers"; count: number }
  | { rule: "low-tier"; tier: number }
  | { rule: "no-abilities" }
  | { rule: "one-heart" }
  /** Each wave follows the last with next to no rest. */
  | { rule: "no-rest" }
  /** All the money comes at the start, as this many times the usual, and kills pay nothing. */
  | { rule: "one-purse"; times: number };

/** `health` multiplies every enemy's health, so that each trial is about as hard as the next. */
export type Trial = Restriction & { health: number };

/** By level, from 1. */
const TRIALS: readonly Trial[] = [
  { rule: "few-towers", count: 2, health: 1.3 },
  { rule: "only", kinds: ["gun"], health: 1.1 },
  { rule: "low-tier", tier: 1, health: 1.1 },
  { rule: "one-heart", health: 1 },
  { rule: "only", kinds: ["normal", "frost"], health: 0.95 },
  { rule: "no-rest", health: 0.85 },
  { rule: "one-purse", times: 6, health: 1.8 },
  { rule: "no-abilities", health: 0.95 },
  { rule: "few-towers", count: 6, health: 0.55 },
  { rule: "without", kinds: ["sniper"], health: 1.25 },
  { rule: "low-tier", tier: 2, health: 0.9 },
  { rule: "one-heart", health: 1.05 },
  { rule: "without", kinds: ["beacon"], health: 0.5 },
  { rule: "one-purse", times: 6, health: 1.75 },
  { rule: "only", kinds: ["gun", "mortar", "beacon"], health: 1.1 },
  { rule: "no-rest", health: 0.95 },
  { rule: "low-tier", tier: 3, health: 0.95 },
  { rule: "few-towers", count: 9, health: 0.95 },
  { rule: "only", kinds: ["normal", "sniper", "gun"], health: 0.35 },
  { rule: "no-abilities", health: 0.9 },
];

export function trialOf(level: number): Trial | undefined {
  return TRIALS[level - 1];
}
