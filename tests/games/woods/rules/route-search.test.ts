/** The offline search for routes, and its measure of how much time a press leaves. */

import { expect, test } from "vitest";
import { Tile } from "../../../../src/games/woods/model/terrain.ts";
import { inputsOf, runsOf } from "../../../../src/games/woods/rules/autopilot/route.ts";
import { playInputs } from "../../../../src/games/woods/rules/autopilot/simulation.ts";
import woods from "../../../../src/games/woods/rules/index.ts";
import { findRoute, retriesAlong } from "../../../../tools/games/woods/routes/find.ts";
import { tightPresses } from "../../../../tools/games/woods/routes/timing-windows.ts";
import { range } from "../../../worker/rounds.ts";
import { FLOOR, monster, setupOf } from "./room.ts";

const PRIZES = Tile.star | Tile.firefly;
const pit = (width: number) =>
  setupOf([`..H${".".repeat(24)}D`, `${"#".repeat(8)}${".".repeat(width)}`.padEnd(30, "#")], {
    chapter: 2,
  });

/** A single full jump on each tick on which one wins. */
const winningJumps = (setup) =>
  range(60, 80)
    .map((tick) => inputsOf([`${tick}`, "26 jump", "200"]))
    .filter((inputs) => playInputs(woods.create(setup, 1), inputs).outcome === "won");

test("a route is stored as runs of held actions", () => {
  const runs = ["2", "1 right", "3 right jump"];
  expect(inputsOf(runs).slice(1, 4)).toEqual([[], ["right"], ["right", "jump"]]);
  expect(runsOf(inputsOf(runs))).toEqual(runs);
});

test("of the ticks on which a jump wins, the first three and the last three are too tight", () => {
  const start = woods.create(pit(5), 1);
  const verdicts = winningJumps(pit(5))
    .map((inputs) => tightPresses(start, inputs).length)
    .join("");
  expect(verdicts).toMatch(/^1110+111$/);
});

test.each([
  ["turns back for a firefly", ["o", "", "....H....D", "#".repeat(16)], {}],
  [
    "waits for a board",
    ["..H.................D", "#####..............###"],
    {
      boards: [
        { kind: "shuttle", x: 80, y: FLOOR, width: 48, dx: 176, dy: 0, speed: 60, phase: 0.2 },
      ],
    },
  ],
  [
    "tricks a hopper",
    ["..H.................D", "#".repeat(22)],
    { monsters: [monster("hopper", 14)] },
  ],
  [
    "slides and throws",
    [...new Array(12).fill("......BB.....X"), "..H..........X..D", "#".repeat(22)],
    { slideAndThrow: true },
  ],
  [
    "drops through a false floor onto a mushroom",
    [
      ".........D",
      "........BBB",
      "........BBB",
      "........BBB",
      "..H.....BBB",
      "#####FFF###",
      "#####MMM###",
    ],
    {},
  ],
])("the search %s", (_, drawing, level) => {
  const setup = setupOf(drawing, level);
  const { inputs, obstacles } = findRoute(setup, PRIZES);
  expect(obstacles).toEqual([]);
  const { outcome, terrain } = playInputs(woods.create(setup, 1), inputs);
  expect(outcome).toBe("won");
  expect(terrain.cells).not.toContain(Tile.firefly);
});

test("the search refuses a pit that only a near-perfect jump clears, and says where it is", () => {
  const setup = pit(7);
  expect(findRoute(setup, PRIZES).obstacles).toEqual([]);
  const slower = { ...setup, tuning: { ...setup.tuning, run: 148 } };
  const obstacles = findRoute(slower, PRIZES).obstacles.join("\n");
  expect(obstacles).toMatch(/got as far as \([78], 12\)/);
  expect(obstacles).toMatch(/fell out of the level at \(1[45], /);
  expect(winningJumps(slower)).not.toEqual([]);
});

test("the search says where the way ends before a pit that nothing clears", () => {
  expect(findRoute(pit(12), PRIZES).obstacles.at(-1)).toMatch(/no further right than \(7, 12\)/);
});

test("a retry from a checkpoint has the stars that the route had there", () => {
  const setup = setupOf(["..H.*.C.*.*.D", "#".repeat(16)], { chapter: 1 });
  const retries = retriesAlong(setup, findRoute(setup, PRIZES).inputs);
  expect(retries.map((retry) => woods.create(retry, 1).stars)).toEqual([1]);
});
