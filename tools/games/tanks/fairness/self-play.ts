/** Plays matches of versus and teams between computers, and counts who won. */

import { readFileSync } from "node:fs";
import { levelPath } from "../../../../src/games/levels.ts";
import { tanksInfo } from "../../../../src/games/tanks/info.ts";
import { type ContestMode, sideOf } from "../../../../src/games/tanks/model/contest/modes.ts";
import { readArena } from "../../../../src/games/tanks/model/contest/read-arena.ts";
import type { Arena } from "../../../../src/games/tanks/model/level.ts";
import { createRival } from "../../../../src/games/tanks/rules/autopilot/rival/rival.ts";
import { contest } from "../../../../src/games/tanks/rules/contest/index.ts";
import { versusStartOf } from "../../../../src/games/tanks/rules/contest/spawns.ts";
import type { Events } from "../../../../src/games/tanks/rules/state.ts";
import type { Difficulty } from "../../../../src/shared/round.ts";

const SILENCE: Events = { oneShot() {}, sustain() {}, music() {} };

export interface Tally {
  /** By side. A match with a shared first place counts for nobody. */
  matches: number[];
  bouts: number[];
  /** The same bouts, by the spawn from which the winner started. Empty in teams. */
  spawns: number[];
  drawnBouts: number;
  /** Of each bout, from its countdown to the end of its verdict. */
  seconds: number[];
}

export function arenaLevels(mode: ContestMode): number[] {
  return Array.from({ length: tanksInfo.modes[mode].levels.count }, (_, index) => index + 1);
}

export function arenaText(mode: ContestMode, level: number): string {
  const path = levelPath("tanks", level, tanksInfo.modes[mode].levels.filePrefix);
  return readFileSync(new URL(`../../../..${path}`, import.meta.url), "utf8");
}

export function loadArena(mode: ContestMode, level: number): Arena {
  const arena = readArena(arenaText(mode, level), mode);
  if (!arena.ok) throw new Error(`Arena ${level} of ${mode} cannot be read.`);
  return arena.value;
}

/** `strengths` has one for each seat. */
export function playMatches(
  mode: ContestMode,
  level: number,
  strengths: Difficulty[],
  seeds: number[],
): Tally {
  const map = loadArena(mode, level);
  const setup = contest.prepare({
    mode,
    level,
    players: strengths.length,
    difficulty: "normal",
    map,
  });
  const sides = [...new Set(strengths.map((_, seat) => sideOf(mode, seat)))];
  const seconds: number[] = [];
  const bouts: (number | null)[] = [];
  const winners: number[][] = [];
  const winningSpawns: number[] = [];
  for (const seed of seeds) {
    const state = contest.create(setup, seed);
    const rivals = strengths.map((strength, seat) => createRival(setup, seat, { strength, seed }));
    let [result, startedAt] = [contest.result(state), 0];
    while (!result) {
      const snapshot = contest.snapshot(state);
      const decided = state.bouts.length;
      contest.step(
        state,
        rivals.map((rival) => rival.act(snapshot)),
        SILENCE,
      );
      const winner = state.bouts[decided];
      if (typeof winner === "number") winningSpawns.push(versusStartOf(state, winner));
      result = contest.result(state);
      if (result || (snapshot.hud.phase === "verdict" && state.phase === "countdown")) {
        seconds.push((state.tick - startedAt) / contest.ticksPerSecond);
        startedAt = state.tick;
      }
    }
    const { standings } = result;
    bouts.push(...state.bouts);
    winners.push(sides.filter((side) => standings[side]?.place === 1));
  }
  return {
    matches: sides.map(
      (side) => winners.filter((first) => first.length === 1 && first[0] === side).length,
    ),
    bouts: sides.map((side) => bouts.filter((winner) => winner === side).length),
    spawns:
      mode === "versus"
        ? sides.map((spawn) => winningSpawns.filter((one) => one === spawn).length)
        : [],
    drawnBouts: bouts.filter((winner) => winner === null).length,
    seconds,
  };
}
