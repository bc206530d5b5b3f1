/** How each seat did in a round. The rules decide it, and screens only show it. */

import * as v from "valibot";
import { integer } from "./formats/schemas.ts";

const count = integer(0, Number.MAX_SAFE_INTEGER);

export const standingSchema = v.object({
  /** From 1. Equals share a place, and the places that they would have filled are skipped. */
  place: count,
  score: count,
  /** From 0, where sides play against each other. A side's seats share its place. */
  team: v.optional(count),
});

export type Standing = v.InferOutput<typeof standingSchema>;

/** The standings of seats that each play for themselves: the highest score comes first. */
export function rankByScore(scores: readonly number[]): Standing[] {
  return scores.map((score) => ({ place: placeAmong(scores, score), score }));
}

export function placeAmong(scores: readonly number[], score: number): number {
  return 1 + scores.filter((other) => other > score).length;
}

/** Sides take the seats by turns, so that any two to four seats make two sides. */
export function teamOf(seat: number): number {
  return seat % 2;
}

/** The seats that came first. */
export function winnersOf(standings: readonly Standing[]): number[] {
  return standings.flatMap(({ place }, seat) => (place === 1 ? [seat] : []));
}
