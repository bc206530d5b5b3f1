import type { RoundResult } from "../../../shared/round.ts";
import type { Medal } from "../info.ts";
import type { ArenaDetails } from "../model/snapshot.ts";
import { standingsOf } from "./standings.ts";
import type { ArenaState } from "./state.ts";

const POINTS = { kill: 100, pass: 500, tickToSpare: 5 };

/** A match ends on its last tick. A lesson runs on for a moment, to show how it was decided. */
export function result(state: ArenaState): RoundResult<ArenaDetails> | null {
  const { verdict, progress, tanks } = state;
  const { map, tuning, players } = state.setup;
  const isLesson = map.lesson > 0;
  if (!verdict || state.tick < verdict.tick + (isLesson ? tuning.ending : 0)) return null;
  const { outcome, tick } = verdict;
  const kills = tanks.slice(0, Math.max(players, 1)).reduce((sum, tank) => sum + tank.kills, 0);
  const isPassed = isLesson && outcome === "won";
  const prize = isPassed ? POINTS.pass + (map.ticks - tick) * POINTS.tickToSpare : 0;
  // Seats are placed among themselves, so that one comes first even when a bot has beaten them all.
  const drivers = standingsOf(state, players).sort((a, b) => a.tank - b.tank);
  return {
    outcome,
    score: kills * POINTS.kill + prize,
    standings: drivers.map(({ place, kills }) => ({ place, score: kills * POINTS.kill })),
    medals: isPassed ? medalsOf(state, tick, kills) : [],
    details: { standings: standingsOf(state), progress, tick },
  };
}

function medalsOf({ setup: { map }, tanks }: ArenaState, tick: number, kills: number): Medal[] {
  const runsItsTime = map.goal.kind === "lead" || map.goal.kind === "survive";
  const medals: Medal[] = ["passed"];
  if (runsItsTime ? kills >= map.par : tick <= map.par) medals.push("swift");
  if (tanks[0]?.deaths === 0) medals.push("spotless");
  return medals;
}
