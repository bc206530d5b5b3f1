import type { Outcome, RoundResult } from "../../../shared/round.ts";
import { rankByScore } from "../../../shared/standings.ts";
import { MEDALS, type Medal } from "../info.ts";
import { PERFECT_STEPS } from "../model/level.ts";
import type { Carry } from "../model/setup.ts";
import type { MuncherDetails } from "../model/snapshot.ts";
import {
  type HuntState,
  isHunt,
  type MazeState,
  type MuncherState,
  type OrchardState,
  totalScoreOf,
} from "./state.ts";

type Result = RoundResult<MuncherDetails>;

export function result(state: MuncherState): Result | null {
  if (!state.outcome || state.wait > 0) return null;
  if (isHunt(state)) return huntResult(state);
  return state.mode === "orchard" ? orchardResult(state) : mazeResult(state, state.outcome);
}

/** Alone, every wasted step costs some of the score. A race scores its winner's oranges. */
function orchardResult({ heroes, steps, setup }: OrchardState): Result {
  const players = heroes.map(({ oranges }) => ({
    food: oranges,
    keepers: 0,
    fruit: 0,
    points: oranges,
  }));
  const most = Math.max(...heroes.map(({ oranges }) => oranges));
  const shared = { outcome: "won" as const, medals: [], details: { steps, players } };
  const standings = rankByScore(heroes.map(({ oranges }) => oranges));
  if (heroes.length > 1) return { ...shared, score: most, standings };
  const perfect = most * setup.tuning.points.orange;
  const score = Math.floor((perfect * PERFECT_STEPS) / steps);
  return { ...shared, score, standings: rankByScore([score]), lowest: { steps } };
}

function huntResult({ hunt: { tallies } }: HuntState): Result {
  const scores = tallies.map(({ points }) => points);
  return {
    outcome: "won",
    score: Math.max(...scores),
    standings: rankByScore(scores),
    medals: [],
    details: { steps: null, players: tallies },
  };
}

function mazeResult(state: MazeState, outcome: Outcome): Result {
  const { heroes, wasCaught, hasFeasted } = state;
  const earned: Record<Medal, boolean> = {
    cleared: true,
    untouched: !wasCaught,
    feast: hasFeasted,
  };
  const carry: Carry = heroes.map((hero) => ({
    // A player who was out rejoins in the next maze.
    lives: Math.max(hero.lives, 1),
    score: totalScoreOf(state, hero),
  }));
  return {
    outcome,
    score: heroes.reduce((sum, { tally }) => sum + tally.points, 0),
    standings: rankByScore(heroes.map(({ tally }) => tally.points)),
    medals: outcome === "won" ? MEDALS.filter((medal) => earned[medal]) : [],
    carry,
    details: { steps: null, players: heroes.map(({ tally }) => tally) },
  };
}
