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

/** `health` multiplies every enemy's health, to make up for what the restriction costs. */
export type Trial = Restriction & { health: number };

/** By level, from 1. */
const TRIALS: readonly Trial[] = [
  { rule: "few-towers", count: 2, health: 1 },
  { rule: "only", kinds: ["gun"], health: 1 },
  { rule: "low-tier", tier: 1, health: 1 },
  { rule: "one-heart", health: 1 },
  { rule: "only", kinds: ["normal", "frost"], health: 1 },
  { rule: "no-rest", health: 1 },
  { rule: "one-purse", times: 6, health: 1 },
  { rule: "no-abilities", health: 1 },
  { rule: "few-towers", count: 6, health: 1 },
  { rule: "without", kinds: ["sniper"], health: 1 },
  { rule: "low-tier", tier: 2, health: 1 },
  { rule: "one-heart", health: 1 },
  { rule: "without", kinds: ["beacon"], health: 1 },
  { rule: "one-purse", times: 6, health: 1 },
  { rule: "only", kinds: ["gun", "mortar", "beacon"], health: 1 },
  { rule: "no-rest", health: 1 },
  { rule: "low-tier", tier: 3, health: 1 },
  { rule: "few-towers", count: 9, health: 1 },
  { rule: "only", kinds: ["normal", "sniper", "gun"], health: 1 },
  { rule: "no-abilities", health: 1 },
];

export function trialOf(level: number): Trial | undefined {
  return TRIALS[level - 1];
}
