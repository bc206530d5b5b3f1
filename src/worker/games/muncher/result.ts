import { MEDALS, type Medal } from "../../../shared/games/muncher/info.ts";
import type { Carry } from "../../../shared/games/muncher/setup.ts";
import type { MuncherDetails } from "../../../shared/games/muncher/snapshot.ts";
import type { Outcome, RoundResult } from "../../../shared/round.ts";
import { type MazeState, type MuncherState, type OrchardState, totalScoreOf } from "./state.ts";

type Result = RoundResult<MuncherDetails>;

export function result(state: MuncherState): Result | null {
  if (!state.outcome || state.wait > 0) return null;
  return state.mode === "orchard" ? orchardResult(state) : mazeResult(state, state.outcome);
}

function orchardResult({ heroes, steps }: OrchardState): Result {
  const players = heroes.map(({ oranges }) => ({
    food: oranges,
    keepers: 0,
    fruit: 0,
    points: oranges,
  }));
  return {
    outcome: "won",
    score: players.reduce((sum, { points }) => sum + points, 0),
    medals: [],
    details: { steps, players },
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
    medals: outcome === "won" ? MEDALS.filter((medal) => earned[medal]) : [],
    carry,
    details: { steps: null, players: heroes.map(({ tally }) => tally) },
  };
}
