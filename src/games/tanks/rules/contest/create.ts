import type { RoundRequest } from "../../../../shared/round.ts";
import { createRandom, pick } from "../../../../worker/core/random.ts";
import { sideOf } from "../../model/contest/modes.ts";
import type { ContestSetup } from "../../model/contest/setup.ts";
import type { Arena } from "../../model/level.ts";
import { buildTerrain } from "../../model/terrain.ts";
import { RULES_VERSION } from "../prepare.ts";
import { startBout } from "./bouts.ts";
import type { ContestState } from "./state.ts";
import { contestTuning } from "./tuning.ts";

export function prepare(request: RoundRequest<Arena>): ContestSetup {
  const { level, players, difficulty, map } = request;
  const mode = request.mode === "teams" ? "teams" : "versus";
  return {
    rules: RULES_VERSION,
    level,
    players,
    difficulty,
    mode,
    map,
    tuning: contestTuning(mode, level),
  };
}

export function create(setup: ContestSetup, seed: number): ContestState {
  const random = createRandom(seed);
  const seats = Array.from({ length: setup.players }, (_, seat) => seat);
  const state: ContestState = {
    setup,
    random,
    tick: 0,
    lastId: 0,
    terrain: buildTerrain(setup.map),
    players: seats.map((index) => ({
      index,
      side: sideOf(setup.mode, index),
      tank: null,
      sight: null,
      tier: 1,
      hits: 0,
      respawn: 0,
      kills: 0,
      deaths: 0,
      eagleHits: 0,
      bonuses: 0,
    })),
    bullets: [],
    bonuses: [],
    eagles: [],
    bouts: [],
    // Three on four spawns are not placed alike, so no seat may always have the same start.
    rotation: pick(random, seats) ?? 0,
    phase: "countdown",
    wait: 0,
    elapsed: 0,
    rings: 0,
  };
  startBout(state);
  return state;
}
