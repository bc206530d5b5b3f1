import * as v from "valibot";
import { expect, test } from "vitest";
import { cellAt, isPath } from "../../../../src/games/muncher/model/cells.ts";
import { countFood } from "../../../../src/games/muncher/model/food.ts";
import { setupSchema } from "../../../../src/games/muncher/model/setup.ts";
import type { MazeState } from "../../../../src/games/muncher/rules/state.ts";
import { DIRECTION_NAMES } from "../../../../src/shared/actions.ts";
import { DIFFICULTIES } from "../../../../src/shared/round.ts";
import { below, createRandom, pick } from "../../../../src/worker/core/random.ts";
import { range } from "../../../worker/rounds.ts";
import { Scene, setupOf, YARD } from "./scene.ts";

test.each(range(15, 1))("however maze %i is steered, nobody leaves the paths", (level) => {
  const random = createRandom(level);
  const carry = [99, 99].map((lives) => ({ lives, score: 0 }));
  const difficulty = pick(random, DIFFICULTIES);
  const scene = new Scene<MazeState>({ level, players: 2, difficulty, carry }, level);
  const { state } = scene;
  const { ground } = state.setup.map;
  while (state.tick < 6000 && !state.outcome) {
    scene.play(1, [pick(random, DIRECTION_NAMES)], [pick(random, DIRECTION_NAMES)]);
    scene.play(below(random, 12));
    const strays = [
      ...state.heroes.filter((hero) => !isPath(ground, hero)),
      ...state.keepers.filter((keeper) => {
        const isOut = keeper.activity === "patrolling" || keeper.activity === "homing";
        return isOut ? !isPath(ground, keeper) : "#S".includes(cellAt(ground, keeper));
      }),
    ];
    expect(strays).toEqual([]);
  }
  expect(state.foodLeft).toBe(countFood(state.food));
});

const sound = setupOf();
const { tuning, map } = sound;

test.each([
  ["a maze with a dead end", { map: { ...map, ground: YARD.with(1, "#*....#......*#") } }],
  ["a maze without a shed", { map: { ...map, ground: YARD.with(4, "#.## ##### ##.#") } }],
  ["an Orchard with walls", { map: { ...map, theme: "orchard" } }],
  ["keepers that never arrive", { tuning: { ...tuning, speeds: { ...tuning.speeds, eaten: 0 } } }],
  ["an Orchard step of no time", { tuning: { ...tuning, orchardStep: 0 } }],
  ["lives for nobody", { carry: [] }],
])("a setup with %s is refused", (_, changes) => {
  expect(v.is(setupSchema, sound)).toBe(true);
  expect(v.is(setupSchema, { ...sound, ...changes })).toBe(false);
});
