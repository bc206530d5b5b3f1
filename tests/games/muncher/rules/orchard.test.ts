import { expect, test } from "vitest";
import { Flag, Food, MUNCHER_ENTITIES } from "../../../../src/games/muncher/model/snapshot.ts";
import muncher from "../../../../src/games/muncher/rules/index.ts";
import { orchard } from "./scene.ts";

const STEP = 15;
const COUNTDOWN = 180;

test("the field is 15×10 with an orange on every cell", () => {
  const { food, orangesLeft } = orchard().state;
  expect(food).toMatchObject({ columns: 15, rows: 10, cells: Array(150).fill(Food.orange) });
  expect(orangesLeft).toBe(150);
});

test("the disc starts at column 7, row 5, facing right", () => {
  expect(orchard().state.heroes).toMatchObject([{ column: 7, row: 5, facing: "right" }]);
});

test.each(["easy", "normal", "hard"] as const)("it steps every 250 ms on %s", (difficulty) => {
  const scene = orchard({ difficulty });
  for (const steps of [0, 1, 2, 3]) {
    expect(scene.play(STEP - 1).state).toMatchObject({ steps, heroes: [{ column: 7 + steps }] });
    expect(scene.play(1).state.steps).toBe(steps + 1);
  }
  expect(scene.state.tick).toBe(muncher.ticksPerSecond);
});

test("it eats what it stands on, and only then moves", () => {
  const { food, orangesLeft } = orchard().play(STEP).state;
  expect(food.cells.slice(5 * 15 + 7, 5 * 15 + 9)).toEqual([Food.none, Food.orange]);
  expect(orangesLeft).toBe(149);
});

test.each([
  ["right", 8, { column: 0, row: 5 }],
  ["left", 8, { column: 14, row: 5 }],
  ["down", 5, { column: 7, row: 0 }],
  ["up", 6, { column: 7, row: 9 }],
])("leaving by the edge to its %s, it enters at the opposite one", (direction, steps, cell) => {
  expect(orchard().play(steps * STEP, [direction]).state.heroes).toMatchObject([cell]);
});

test("its picture alternates step by step between cut and whole", () => {
  const scene = orchard();
  const mouths = Array.from({ length: 4 }, () => {
    const [disc] = MUNCHER_ENTITIES.unpack(muncher.snapshot(scene.state).entities);
    scene.play(STEP);
    return disc?.flags;
  });
  expect(mouths).toEqual([Flag.mouthOpen, 0, Flag.mouthOpen, 0]);
});

test("a tap turns it for good, reversing included, and a bare cell still costs a step", () => {
  const scene = orchard()
    .play(STEP)
    .play(1, ["left"])
    .play(2 * STEP - 1);
  expect(scene.state).toMatchObject({ steps: 3, orangesLeft: 148, heroes: [{ column: 6 }] });
  expect(scene.named("empty-step")).toHaveLength(1);
});

function sweep(scene: ReturnType<typeof orchard>) {
  for (let row = 0; row < 10; row++) scene.play(14 * STEP, ["right"]).play(STEP, ["down"]);
  scene.until(() => scene.result);
  return scene.result;
}

test("a perfect round takes 150 steps", () => {
  expect(sweep(orchard())).toMatchObject({ outcome: "won", lowest: { steps: 150 }, score: 1500 });
});

test("wasted steps are counted, and cost some of the score", () => {
  const result = sweep(orchard().play(15 * STEP));
  expect(result).toMatchObject({ outcome: "won", lowest: { steps: 165 }, score: 1363 });
});

test("the round is not won while an orange is left", () => {
  expect(orchard().play(400 * STEP).state).toMatchObject({ orangesLeft: 135, outcome: null });
});

test("two players race, and a race sets no record of steps", () => {
  const { result } = orchard({ players: 2 }).autoplay();
  const [first = 0, second = 0] = result?.details.players.map(({ food }) => food) ?? [];
  expect(first + second).toBe(150);
  expect(Math.min(first, second)).toBeGreaterThan(50);
  expect(result?.score).toBe(Math.max(first, second));
  expect(result).not.toHaveProperty("lowest");
});

test("two discs on one cell take turns at its orange", () => {
  const scene = orchard({ players: 2 }).play(COUNTDOWN);
  Object.assign(scene.state.heroes[1] ?? {}, { row: 5, facing: "right" });
  expect(scene.play(10 * STEP).state.heroes).toMatchObject([{ oranges: 5 }, { oranges: 5 }]);
});

test.each([3, 4])(
  "any two, or all, of %i discs on one cell share its oranges equally",
  (players) => {
    for (let group = 1; group < 2 ** players; group++) {
      const scene = orchard({ players }).play(COUNTDOWN);
      const together = scene.state.heroes.filter(({ player }) => group & (1 << player));
      if (together.length !== 2 && together.length !== players) continue;
      for (const disc of scene.state.heroes) {
        Object.assign(disc, { column: 0, row: together.includes(disc) ? 9 : 0, facing: "right" });
      }
      scene.play(2 * players * STEP);
      for (const { oranges } of together) expect(oranges).toBe((2 * players) / together.length);
    }
  },
);

test.each([2, 3, 4])("each of %i racers starts with the same view of the others", (players) => {
  const { heroes } = orchard({ players }).state;
  const views = heroes.map((own) => {
    const sign = own.facing === "left" ? -1 : 1;
    const seen = heroes.map(({ column, row, facing }) =>
      [
        (sign * (column - own.column) + 15) % 15,
        (sign * (row - own.row) + 10) % 10,
        facing === own.facing,
      ].join(),
    );
    return seen.sort().join(" ");
  });
  expect(new Set(views).size).toBe(1);
});

test("a race of four is ranked by oranges", () => {
  const { result, state } = orchard({ players: 4 }).autoplay();
  const oranges = state.heroes.map((disc) => disc.oranges);
  expect(result?.standings.map(({ score }) => score)).toEqual(oranges);
  expect(result?.standings[oranges.indexOf(Math.max(...oranges))]?.place).toBe(1);
});

test.each([2, 3, 4])("%i racers wait for a count of three, and may turn meanwhile", (players) => {
  const scene = orchard({ players });
  const row = scene.state.heroes[0]?.row ?? 0;
  for (const countdown of [3, 2, 1]) {
    expect(muncher.snapshot(scene.state).hud).toMatchObject({ phase: "ready", countdown });
    scene.play(1, ["up"]).play(COUNTDOWN / 3 - 1);
  }
  expect(muncher.snapshot(scene.state).hud).toMatchObject({ phase: "playing", foodLeft: 150 });
  expect(scene.named("countdown")).toHaveLength(3);
  expect(scene.play(STEP - 1).state.steps).toBe(0);
  expect(scene.play(1).state.heroes[0]).toMatchObject({ row: row - 1, oranges: 1 });
});

test("a race whose tuning has no countdown starts at once", () => {
  const scene = orchard({ players: 2 });
  scene.state.setup.tuning.raceCountdown = undefined;
  expect(scene.play(STEP).state.steps).toBe(1);
});

test("each of four racers starts in the quarter by their own panel", () => {
  const quarters = orchard({ players: 4 }).state.heroes.map(
    ({ column, row }) => `${row < 5 ? "top" : "bottom"} ${column < 7 ? "left" : "right"}`,
  );
  expect(quarters).toEqual(["bottom left", "bottom right", "top left", "top right"]);
});
