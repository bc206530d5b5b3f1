/** How the computer behaves in versus and teams. */

import { describe, expect, test } from "vitest";
import { CONTESTS, type ContestMode } from "../../../../src/games/tanks/model/contest/modes.ts";
import { ringCount } from "../../../../src/games/tanks/model/contest/rings.ts";
import { centreOf, DOWN, UP } from "../../../../src/games/tanks/model/geometry.ts";
import type { Cell } from "../../../../src/games/tanks/model/level.ts";
import { createRival } from "../../../../src/games/tanks/rules/autopilot/rival/rival.ts";
import { contest } from "../../../../src/games/tanks/rules/contest/index.ts";
import type { ContestState } from "../../../../src/games/tanks/rules/contest/state.ts";
import { type ActionList, DIRECTION_NAMES } from "../../../../src/shared/actions.ts";
import { DIFFICULTIES, type Difficulty } from "../../../../src/shared/round.ts";
import { arenaLevels, loadArena } from "../../../../tools/games/tanks/fairness/self-play.ts";
import { range } from "../../../worker/rounds.ts";
import { SILENCE } from "./endless-round.ts";

const SECOND = 60;
const SLOW = { timeout: 120_000 };

function startFight(mode: ContestMode, level: number, players: number): ContestState {
  const map = loadArena(mode, level);
  const state = contest.create(
    contest.prepare({ mode, level, players, difficulty: "normal", map }),
    1,
  );
  while (state.phase !== "fight") contest.step(state, [], SILENCE);
  return state;
}

/** Fresh computers take the first seats, and the others stand idle. Each call plays one tick. */
function seatComputers(state: ContestState, strengths: Difficulty[], seed = 1) {
  const rivals = strengths.map((strength, seat) =>
    createRival(state.setup, seat, { strength, seed }),
  );
  return (...others: ActionList[]) => {
    const snapshot = contest.snapshot(state);
    const actions = rivals.map((rival) => rival.act(snapshot));
    contest.step(state, [...actions, ...others], SILENCE);
    return actions;
  };
}

function playBout(state: ContestState, strengths: Difficulty[], seed = 1, ticks = 90 * SECOND) {
  const tick = seatComputers(state, strengths, seed);
  const lists: ActionList[][] = [];
  while (state.phase === "fight" && lists.length < ticks) lists.push(tick());
  return lists;
}

function place(state: ContestState, seat: number, cell: Cell, changes = {}): void {
  Object.assign(state.players[seat].tank ?? {}, centreOf(cell), changes);
}

function bareVersus(players = 2): ContestState {
  const state = startFight("versus", 1, players);
  state.terrain.cells.fill(0);
  state.setup.map.trees = [];
  return state;
}

describe.each(CONTESTS)("in %s", (mode) => {
  test.each(DIFFICULTIES)(
    "%s beats a player who does nothing, on every arena",
    SLOW,
    (strength) => {
      for (const level of arenaLevels(mode)) {
        const state = startFight(mode, level, 2);
        playBout(state, [strength]);
        expect(state.bouts, `arena ${level}`).toEqual([0]);
      }
    },
  );

  test("answers with a player's actions, which only the seed changes", SLOW, () => {
    const play = (seed: number) =>
      playBout(startFight(mode, 2, 4), [...DIFFICULTIES, "hard"], seed, 10 * SECOND);
    const allowed = new RegExp(`^(${DIRECTION_NAMES.join("|")})?,?(fire)?$`);
    const lists = play(1);
    expect(lists.flat().filter((list) => !allowed.test(list.join()))).toEqual([]);
    expect(play(1)).toEqual(lists);
    expect(play(2)).not.toEqual(lists);
  });

  test("takes over in the middle of a bout", SLOW, () => {
    const state = startFight(mode, 1, 2);
    for (const shift of range(15)) playBout(state, ["normal"], shift, 2 * SECOND);
    expect(state.bouts).toEqual([0]);
  });
});

describe("in versus", () => {
  test.each(DIFFICULTIES)("%s keeps ahead of the walls while there is room", SLOW, (strength) => {
    for (const level of arenaLevels("versus")) {
      const state = startFight("versus", level, 2);
      const { width, height } = state.setup.map;
      place(state, 1, [width >> 1, height >> 1], { shield: 90 * SECOND });
      playBout(state, [strength]);
      expect(state.rings, `arena ${level}`).toBeGreaterThanOrEqual(ringCount(state.setup.map) - 1);
    }
  });

  /** The computer faces away from a person, who may fire at once. Gives its next actions. */
  function ambush(strength: Difficulty, seed: number, person: ActionList, ticks: number) {
    const state = bareVersus();
    place(state, 0, [6, 11], { direction: DOWN });
    place(state, 1, [6, 2], { direction: DOWN });
    const tick = seatComputers(state, [strength], seed);
    const actions = range(ticks).map((now) => tick(now === 0 ? person : []));
    return { actions, isHit: state.players[0].hits < state.setup.tuning.loadout.hits };
  }

  test("hard escapes most shells from afar, and easy fewer", () => {
    const hits = (strength: Difficulty) =>
      range(20).filter((seed) => ambush(strength, seed, ["fire"], 1.5 * SECOND).isHit).length;
    expect(hits("hard")).toBeLessThanOrEqual(3);
    expect(hits("easy")).toBeGreaterThan(hits("hard"));
  });

  test("even hard takes a quarter of a second to react", () => {
    for (const seed of range(10)) {
      const [provoked, calm] = [["fire"], []].map(
        (person) => ambush("hard", seed, person, SECOND).actions,
      );
      expect(provoked.slice(0, SECOND / 4)).toEqual(calm.slice(0, SECOND / 4));
      expect(provoked).not.toEqual(calm);
    }
  });

  test("picks its first target by chance when rivals are equally near", SLOW, () => {
    const victims = range(12).map((seed) => {
      const state = bareVersus(3);
      place(state, 0, [6, 6], { direction: UP });
      place(state, 1, [1, 2]);
      place(state, 2, [11, 2]);
      const tick = seatComputers(state, ["hard"], seed);
      while (state.players.every(({ tank }) => !tank?.shield)) tick();
      return state.players.findIndex(({ tank }) => tank?.shield);
    });
    expect(new Set(victims)).toEqual(new Set([1, 2]));
  });

  test("fetches a bonus that is near", () => {
    const state = bareVersus();
    place(state, 0, [2, 10]);
    place(state, 1, [12, 0]);
    state.bonuses.push({ id: 999, ...centreOf([0, 12]), kind: "star", left: 9 * SECOND });
    playBout(state, ["hard"], 1, 3 * SECOND);
    expect(state.players[0].tier).toBe(2);
  });

  test("works the mortar when it is out", () => {
    const state = bareVersus(3);
    const sight = { id: 999, ...centreOf([6, 6]), reload: 0, flight: 0 };
    Object.assign(state.players[0], { tank: null, hits: 0, sight });
    const tick = seatComputers(state, ["hard"]);
    const isStunned = () => state.players.some(({ tank }) => tank?.stun);
    while (!isStunned() && state.elapsed < 5 * SECOND) tick();
    expect(isStunned()).toBe(true);
  });

  test("turns the mortar on either of two rivals who are level and equally near", () => {
    const firstMoves = range(100).map((seed) => {
      const state = bareVersus(3);
      const sight = { id: 999, ...centreOf([6, 6]), reload: 0, flight: 0 };
      Object.assign(state.players[0], { tank: null, hits: 0, sight });
      place(state, 1, [2, 6]);
      place(state, 2, [10, 6]);
      return playBout(state, ["hard"], seed, SECOND / 2).flat(2)[0];
    });
    for (const way of ["left", "right"]) {
      expect(firstMoves.filter((move) => move === way).length).toBeGreaterThan(35);
    }
  });
});

describe("with a person for a mate", () => {
  /** A frozen rival is at the gate of their fort, and the person shuffles about at `mate`. */
  function playBeside(mate: Cell) {
    const state = startFight("teams", 1, 3);
    place(state, 0, [0, 8]);
    place(state, 1, [8, 10], { stun: 90 * SECOND });
    place(state, 2, mate);
    const tick = seatComputers(state, ["hard"]);
    const isOver = () => state.players[0].kills + state.players[0].eagleHits > 0;
    while (!isOver() && state.phase === "fight") tick([], [state.tick % 8 < 4 ? "left" : "right"]);
    return state;
  }

  test("it raids while the person guards the eagle", () => {
    expect(playBeside([3, 12]).players[0]).toMatchObject({ kills: 0, eagleHits: 1 });
  });

  test("it guards the eagle while the person raids", () => {
    expect(playBeside([11, 1]).players[0]).toMatchObject({ kills: 1, eagleHits: 0 });
  });
});
