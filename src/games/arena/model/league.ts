/** A round robin of duels, and ratings that do not depend on the order in which they were played. */

import { hashText } from "../../../shared/hash.ts";
import type { Standing } from "./snapshot.ts";

export const LEAGUE_ROUNDS = 4;
const AVERAGE_RATING = 1500;

export interface Fixture {
  /** The two entrants' numbers, in the order of their tanks. */
  sides: readonly [number, number];
  seed: number;
}

export interface Duel extends Pick<Fixture, "sides"> {
  /** The match's standings, in any order. */
  standings: readonly Standing[];
}

interface LeagueRow {
  entrant: number;
  /** From 1. Equal ratings share a place. */
  place: number;
  rating: number;
  won: number;
  drawn: number;
  lost: number;
  kills: number;
  deaths: number;
  /** In how many of its matches. */
  disqualified: number;
}

/** In each round every pair meets once, and in the next they change sides. */
export function fixtures(entrants: number, rounds: number, seed: number): Fixture[] {
  const list: Fixture[] = [];
  for (let round = 0; round < rounds; round++) {
    for (let one = 0; one < entrants; one++) {
      for (let other = one + 1; other < entrants; other++) {
        const sides = (round + one + other) % 2 ? ([one, other] as const) : ([other, one] as const);
        list.push({ sides, seed: hashText([seed, round, one, other].join()) });
      }
    }
  }
  return list;
}

/** Sorted best first. Also works on an unfinished league. */
export function leagueTable(entrants: number, duels: readonly Duel[]): LeagueRow[] {
  const blank = { place: 0, rating: 0, won: 0, drawn: 0, lost: 0, kills: 0, deaths: 0 };
  const blankRow = (entrant: number) => ({ entrant, ...blank, disqualified: 0 });
  const rows = Array.from({ length: entrants }, (_, entrant) => blankRow(entrant));
  const meetings = rows.map(() => rows.map(() => 0));
  for (const { sides, standings } of duels) {
    const isDrawn = standings.every(({ place }) => place === 1);
    for (const { tank, place, kills, deaths, isDisqualified } of standings) {
      const [entrant, opponent] = tank === 0 ? sides : ([sides[1], sides[0]] as const);
      const row = rows[entrant] as LeagueRow;
      const met = meetings[entrant] as number[];
      met[opponent] = (met[opponent] ?? 0) + 1;
      row[isDrawn ? "drawn" : place === 1 ? "won" : "lost"]++;
      row.kills += kills;
      row.deaths += deaths;
      row.disqualified += Number(isDisqualified);
    }
  }
  const points = rows.map(({ won, drawn }) => won + drawn / 2);
  const rated = ratings(points, meetings);
  return rows
    .map((row) => {
      const rating = rated[row.entrant] ?? AVERAGE_RATING;
      return { ...row, rating, place: 1 + rated.filter((other) => other > rating).length };
    })
    .sort((one, other) => one.place - other.place || other.kills - one.kills);
}

const ITERATIONS = 500;
/** A lead of this many points means odds of ten to one, as in chess. */
const RATING_SCALE = 400;

/**
 * The Bradley–Terry strengths that best explain the points, by Zermelo's iteration. Every pair is
 * given one more match, a draw, which keeps the unbeaten and the winless from running to infinity.
 */
function ratings(points: readonly number[], meetings: readonly (readonly number[])[]): number[] {
  const count = points.length;
  if (count < 2) return points.map(() => AVERAGE_RATING);
  let strengths = points.map(() => 1);
  for (let pass = 0; pass < ITERATIONS; pass++) {
    strengths = strengths.map((own, entrant, all) => {
      const exposure = all.reduce((sum, other, opponent) => {
        const matches = opponent === entrant ? 0 : 1 + (meetings[entrant]?.[opponent] ?? 0);
        return sum + matches / (own + other);
      }, 0);
      return ((points[entrant] ?? 0) + (count - 1) / 2) / exposure;
    });
  }
  const levels = strengths.map((strength) => (RATING_SCALE * logarithm(strength)) / logarithm(10));
  const mean = levels.reduce((sum, level) => sum + level) / count;
  return levels.map((level) => Math.round(AVERAGE_RATING + level - mean));
}

/** Proportional to the natural logarithm. Math.sqrt, unlike Math.log, is the same on every engine. */
function logarithm(value: number): number {
  let root = value;
  for (let halvings = 0; halvings < 24; halvings++) root = Math.sqrt(root);
  return root - 1;
}
