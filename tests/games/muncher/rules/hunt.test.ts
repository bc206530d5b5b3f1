import * as v from "valibot";
import { expect, test } from "vitest";
import { indexOf, isPath, stepsFrom } from "../../../../src/games/muncher/model/cells.ts";
import { setupSchema } from "../../../../src/games/muncher/model/setup.ts";
import { Flag, Food, MUNCHER_ENTITIES } from "../../../../src/games/muncher/model/snapshot.ts";
import muncher from "../../../../src/games/muncher/rules/index.ts";
import { standingOn } from "../../../../src/games/muncher/rules/motion.ts";
import {
  type HuntState,
  hasPlayer,
  type Keeper,
  type Runner,
} from "../../../../src/games/muncher/rules/state.ts";
import { DIRECTION_NAMES, type DirectionName } from "../../../../src/shared/actions.ts";
import { DIFFICULTIES } from "../../../../src/shared/round.ts";
import { below, createRandom, pick } from "../../../../src/worker/core/random.ts";
import { range } from "../../../worker/rounds.ts";
import { Scene, setupOf, YARD } from "./scene.ts";

const SECOND = 60;

/** A hunt in the small maze, from the first tick of its first turn. */
class Hunt extends Scene<HuntState> {
  constructor(players = 4) {
    super({ mode: "hunt", players, map: { name: "", theme: "hedge", ground: YARD } });
    this.untilPhase("playing");
  }

  get pip() {
    return this.state.heroes[0];
  }

  get scores() {
    return muncher.status(this.state).scores;
  }

  fox(seat: number) {
    return this.state.keepers.filter(hasPlayer).find(({ player }) => player === seat) as Keeper &
      Runner;
  }

  put(who: Runner | Keeper, column: number, row: number, facing: DirectionName): this {
    Object.assign(who, standingOn({ column, row }, facing));
    return this;
  }

  untilPhase(phase: HuntState["phase"]): number {
    return this.until(() => this.state.phase === phase);
  }

  /** How far a fox goes along the top path in ten ticks. */
  pace(seat: number): number {
    const { x } = this.put(this.fox(seat), 4, 1, "right").fox(seat);
    return this.play(10).fox(seat).x - x;
  }
}

test.each([2, 3, 4])(
  "%i idle players are Pip equally often, and tie within four minutes",
  (players) => {
    const scene = new Scene<HuntState>({ mode: "hunt", players });
    const pips: number[] = [];
    scene.until(() => {
      pips[scene.state.hunt.turn] = scene.state.heroes[0].player;
      return scene.result;
    }, 240 * SECOND);
    expect(pips).toEqual(range(players === 4 ? 8 : 6).map((turn) => turn % players));
    expect(scene.result?.outcome).toBe("won");
    expect(scene.result?.standings.map(({ place }) => place)).toEqual(Array(players).fill(1));
  },
);

test.each([2, 3, 4])(
  "of %i, all but Pip steer a fox, and the rules make the keepers up to three",
  (players) => {
    const { keepers } = new Hunt(players).state;
    expect(keepers.filter(hasPlayer).map(({ player }) => player)).toEqual(range(players - 1, 1));
    expect(keepers).toHaveLength(3);
  },
);

test("a turn lasts 20 s, counts down its last three, and the next has a full maze", () => {
  const hunt = new Hunt();
  expect(hunt.untilPhase("turn-over")).toBe(20 * SECOND);
  expect(hunt.named("countdown")).toHaveLength(3);
  const { revision } = hunt.state.food;
  expect(hunt.state.foodLeft).toBeLessThan(hunt.state.foodAtStart);
  hunt.untilPhase("ready");
  expect(hunt.state.food.cells).toEqual(new Hunt().state.food.cells);
  expect(hunt.state.food.revision).toBeGreaterThan(revision);
  expect(muncher.snapshot(hunt.state).hud.hunt).toMatchObject({ pip: 1, turn: 1, secondsLeft: 20 });
});

test("a turn ends early when the maze is bare", () => {
  const hunt = new Hunt();
  hunt.state.foodLeft = 1;
  expect(hunt.untilPhase("turn-over")).toBeLessThan(SECOND);
});

test("a fox steers as Pip does: it reverses at once, holds a turn, and stops at a wall", () => {
  const hunt = new Hunt();
  hunt.put(hunt.fox(1), 7, 1, "right").play(1, [], ["left"]).play(1, [], ["down"]);
  expect(hunt.fox(1)).toMatchObject({ facing: "left", turn: "down" });
  hunt.state.heroes[0].shield = 999;
  hunt.play(2 * SECOND);
  expect(hunt.fox(1)).toMatchObject({ column: 4, row: 9, isMoving: false });
});

test("a catch is worth 500, being close to it 200, and being far nothing", () => {
  const hunt = new Hunt();
  hunt.put(hunt.fox(1), 7, 9, "left").put(hunt.fox(2), 11, 9, "left").play(1);
  expect(hunt.scores).toEqual([0, 500, 200, 0]);
  expect(hunt.play(SECOND).scores).toEqual([0, 500, 200, 0]);
});

test("foxes that touch Pip together both have the catch", () => {
  const hunt = new Hunt();
  hunt.put(hunt.fox(1), 7, 9, "left").put(hunt.fox(3), 7, 9, "right").play(1);
  expect(hunt.scores).toEqual([0, 500, 0, 500]);
});

test("a catch by the rules' own keeper still gives a nearby player an assist", () => {
  const hunt = new Hunt(2);
  const owl = Object.assign(hunt.state.keepers[1] as Keeper, { activity: "patrolling" });
  hunt.put(owl, 7, 9, "left").put(hunt.fox(1), 10, 9, "left").play(1);
  expect(hunt.scores).toEqual([0, 200]);
});

test("a caught Pip is back in 1.5 s, shielded and far from every keeper, while time runs on", () => {
  const hunt = new Hunt();
  hunt.put(hunt.fox(1), 7, 9, "left").play(1);
  const { timeLeft } = hunt.state.hunt;
  expect(hunt.until(() => hunt.pip.caught === null)).toBe(1.5 * SECOND);
  expect(hunt.state.hunt.timeLeft).toBe(timeLeft - 1.5 * SECOND);
  expect(hunt.pip.shield).toBeGreaterThan(SECOND);
  const steps = stepsFrom(YARD, hunt.pip);
  for (const keeper of hunt.state.keepers) expect(steps[indexOf(YARD, keeper)]).toBeGreaterThan(5);
});

test("a turn without a catch earns 500, on top of the food", () => {
  const [free, caught] = [new Hunt(), new Hunt()];
  caught.put(caught.fox(1), 7, 9, "left");
  for (const hunt of [free, caught]) hunt.untilPhase("turn-over");
  expect(free.scores[0]).toBe(free.pip.tally.food * 10 + 500);
  expect(caught.named("getaway")).toEqual([]);
});

test("foxes start slower than Pip, outrun him after 3 s, and slow down after a catch", () => {
  const hunt = new Hunt();
  const pipsPace = 1200;
  expect(hunt.pace(1)).toBeLessThan(pipsPace);
  hunt.play(3 * SECOND);
  expect(hunt.named("sprint")).toHaveLength(1);
  expect(hunt.pace(1)).toBeGreaterThan(pipsPace);
  hunt.put(hunt.fox(2), hunt.pip.column, hunt.pip.row, "left").play(2);
  expect(hunt.pace(1)).toBeLessThan(pipsPace);
});

test("an eaten fox is its player's all the way home, and is theirs to steer within 4 s", () => {
  const hunt = new Hunt();
  hunt.put(hunt.pip, 1, 1, "left").put(hunt.fox(2), 3, 1, "left");
  hunt.until(() => hunt.fox(2).activity === "homing");
  expect(hunt.scores).toEqual([250, 0, 0, 0]);
  const shown = MUNCHER_ENTITIES.unpack(muncher.snapshot(hunt.state).entities);
  expect(shown.filter(({ flags }) => flags & Flag.eaten)).toMatchObject([{ player: 2 }]);
  expect(hunt.until(() => hunt.fox(2).activity === "patrolling")).toBeLessThan(4 * SECOND);
  expect(hunt.play(10, [], [], ["right"]).fox(2)).toMatchObject({ facing: "right", column: 8 });
});

test.each(range(5, 1))(
  "maze %i keeps two chillies, and however it is steered, all keep to the paths",
  (level) => {
    const random = createRandom(level);
    const scene = new Scene<HuntState>({ mode: "hunt", level, players: 4 });
    const { state } = scene;
    expect(state.food.cells.filter((food) => food === Food.chilli)).toHaveLength(2);
    while (!scene.result) {
      scene.play(1, ...range(4).map(() => [pick(random, DIRECTION_NAMES)])).play(below(random, 20));
      const outside = state.keepers.filter(({ activity }) =>
        ["patrolling", "homing"].includes(activity),
      );
      expect(
        [...state.heroes, ...outside].every((each) => isPath(state.setup.map.ground, each)),
      ).toBe(true);
    }
    expect(scene.result.standings.map(({ score }) => score)).toEqual(muncher.status(state).scores);
  },
);

test("neither difficulty nor an earlier maze changes a hunt", () => {
  const carry = [1, 2].map((lives) => ({ lives, score: 900 }));
  const { tuning, carry: fresh } = setupOf({ mode: "hunt", players: 2 });
  for (const difficulty of DIFFICULTIES) {
    expect(setupOf({ mode: "hunt", players: 2, difficulty, carry })).toMatchObject({
      tuning,
      carry: fresh,
    });
  }
});

const sound = setupOf({ mode: "hunt", players: 4 });

test.each([
  ["one player", setupOf({ mode: "hunt" })],
  [
    "too few keepers",
    { ...sound, tuning: { ...sound.tuning, keepers: sound.tuning.keepers.slice(1) } },
  ],
  ["a maze's tuning", { ...sound, tuning: setupOf().tuning }],
  ["no maze", { ...sound, map: setupOf({ mode: "orchard" }).map }],
])("a hunt with %s is refused", (_, setup) => {
  expect(v.is(setupSchema, sound)).toBe(true);
  expect(v.is(setupSchema, setup)).toBe(false);
});
