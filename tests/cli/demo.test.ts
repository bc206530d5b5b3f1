/** `pocket-arcade demo`, from flags to the saved replay. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { expect, test } from "vitest";
import { playToEnd } from "../../src/cli/demo/play-to-end.ts";
import { existingLevel } from "../../src/games/levels.ts";
import { GAME_IDS } from "../../src/games/registry.ts";
import { MAX_TICKS } from "../../src/shared/formats/replay.ts";
import { baseSetupEntries } from "../../src/shared/round.ts";
import type { GameDefinition } from "../../src/worker/core/definition.ts";
import { expectComplaint, scratchFolder } from "./command.ts";

const folder = scratchFolder();
const { run } = folder;
const saved = (name: string) => readFileSync(join(folder.path, name), "utf8");

test.each(GAME_IDS)("the autopilot plays %s to its end, and the replay verifies", (game) => {
  const played = run(`demo ${game} --level 1 --seed 7 --json --out round.json`);
  expect(played).toMatchObject({ status: 0, stderr: "" });
  const { requestedLevel: _level, ...summary } = JSON.parse(played.stdout);
  expect(summary).toEqual({
    game,
    level: 1,
    players: game === "arena" ? 0 : 1,
    difficulty: "normal",
    seed: 7,
    ticks: expect.any(Number),
    outcome: expect.stringMatching(/^(won|lost)$/),
    score: expect.any(Number),
    standings: game === "arena" ? [] : [{ place: 1, score: summary.score }],
  });
  const verified = JSON.parse(run("replay round.json --json").stdout);
  expect(verified).toEqual({ ...summary, verified: true, problems: [] });
});

test("in Bot Arena, the lesson's solution meets the lesson's rivals in the sandbox", () => {
  expect(run("demo arena --level 8 --seed 1").stdout).toMatch(/level 8, normal, 4 bots.*\nWon /);
});

test("four computers play Drive, and are ranked", () => {
  const { stdout } = run("demo arena --mode drive --players 4 --seed 1");
  expect(stdout.match(/^\d\. Player \d: /gm)).toHaveLength(4);
});

test("a lone computer drives against a bot, and the replay verifies", () => {
  const played = JSON.parse(run("demo arena --mode drive --seed 1 --json --out r.json").stdout);
  expect(played).toMatchObject({ mode: "drive", players: 1 });
  expect(played.standings[0].score).toBeGreaterThan(0);
  expect(run("replay r.json")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("1 bot"),
  });
});

test("a lesson accepts --players, and has no seats", () => {
  expect(JSON.parse(run("demo arena --level 1 --players 4 --json").stdout).players).toBe(0);
});

test("the seed that it picked and printed plays the same round again", () => {
  const { stdout } = run("demo tanks --level 1 --out first.json");
  expect(stdout).toMatch(/^(Won|Lost) after \d+:\d\d .* points\.\nSaved .* first\.json$/m);
  run(`demo tanks --level 1 --seed ${/seed (\d+)/.exec(stdout)?.[1]} --out again.json`);
  expect(saved("again.json")).toBe(saved("first.json"));
});

test("the computer fills every seat, at the difficulty asked for", () => {
  const flags = "--level 0 --players 2 --difficulty easy --seed 0 --out pair.json --json";
  const level = existingLevel("tanks", 0, 0);
  expect(JSON.parse(run(`demo tanks ${flags}`).stdout)).toMatchObject({ requestedLevel: 0, level });
  expect(JSON.parse(saved("pair.json"))).toMatchObject({
    seed: 0,
    setup: { level, players: 2, difficulty: "easy" },
    seats: [{ computer: true }, { computer: true }],
  });
});

test("a contest prints each seat's place, and its replay gives the same", () => {
  const flags = "--mode versus --level 1 --strengths easy,hard,easy --seed 3";
  const { standings, players } = JSON.parse(run(`demo tanks ${flags} --out r.json --json`).stdout);
  expect([players, standings[1].place]).toEqual([3, 1]);
  expect(JSON.parse(run("replay r.json --json").stdout).standings).toEqual(standings);
  expect(run("replay r.json").stdout).toContain(`\n1. Player 2 (hard): ${standings[1].score}\n2. `);
});

test("teams are printed by their names", () => {
  const { stdout } = run("demo tanks --mode teams --level 1 --strengths easy,hard --seed 3");
  expect(stdout).toMatch(/1\. Player 2 \(hard, team Black\).*\n2\. Player 1 \(easy, team White\)/);
});

test("seats and strengths must suit the mode", () => {
  const versus = "demo tanks --level 1 --mode versus";
  expectComplaint(run(`${versus} --players 1`), /^--players: "1" .* from 2 to 4/);
  expectComplaint(run(`${versus} --strengths hard`), /^--strengths: .* 1 strength for 2 seats/);
  expectComplaint(run(`${versus} --strengths hard,best`), /^--strengths: "best" is not one of/);
  expectComplaint(run("demo tanks --level 1 --strengths hard"), /^--strengths: .* compete/);
});

test("a level that does not exist picks another, and says which", () => {
  const level = existingLevel("tanks", 999, 2);
  const { status, stdout } = run("demo tanks --level 999 --seed 2");
  expect(status).toBe(0);
  expect(stdout).toContain(`There is no level 999, so level ${level} was picked`);
});

test("each bad flag gets a line of its own", () => {
  const ended = run("demo chess --level one --players 5 --seed 1.5 --difficulty brutal --json");
  expect(ended.stdout).toBe("");
  expectComplaint(
    ended,
    /^game: "chess" .*tanks/,
    /^--level: "one" is not a whole number/,
    /^--players: "5" .* from 1 to 4/,
    /^--seed: "1.5" .* from 0 to 4294967295/,
    /^--difficulty: "brutal" .*easy, normal, hard/,
  );
});

test("a mode that is a single level needs none, and a mode must be the game's own", () => {
  const played = JSON.parse(run("demo muncher --mode orchard --json").stdout);
  expect(played).toMatchObject({ mode: "orchard", outcome: "won", score: 1500 });
  expectComplaint(run("demo muncher --level 1 --mode endless"), /^--mode: .*orchard, daily/);
  expectComplaint(run("demo woods --level 1 --mode daily"), /^--mode: .*no choice/);
});

test("Tower Defense has trials, and upgrades only when they are asked for", () => {
  run("demo towers --level 2 --mode trial --seed 1 --out plain.json");
  run("demo towers --level 1 --upgrades 3000000001 --seed 1 --out upgraded.json");
  const [plain, upgraded] = ["plain.json", "upgraded.json"].map((name) => JSON.parse(saved(name)));
  expect([plain.setup.mode, plain.setup.perks]).toEqual(["trial", undefined]);
  expect(upgraded.setup.perks).toBe("3000000001");
  expect(run("replay upgraded.json").status).toBe(0);
  expectComplaint(run("demo towers --level 1 --upgrades 4000000000"), /^--upgrades: .* 0 to 3/);
  expectComplaint(run("demo tanks --level 1 --upgrades 1"), /^--upgrades: .*no lasting upgrades/);
});

test("the level is required", () => {
  expectComplaint(run("demo tanks"), /^--level: .*required/);
});

test("a replay that cannot be saved is an error that names the file", () => {
  const ended = run("demo tanks --level 1 --seed 1 --out missing/round.json");
  expectComplaint(ended, /^missing\/round\.json: it cannot be written: there is no such/);
});

test("a round that never ends is stopped at the most ticks that a replay holds", async () => {
  let steps = 0;
  const stalemate = {
    rulesVersion: 1,
    ticksPerSecond: 60,
    setupSchema: v.object(baseSetupEntries),
    create: () => null,
    step: () => steps++,
    snapshot: () => ({ terrain: { revision: 0, cells: [] } }),
    result: () => null,
    visible: () => [],
    loadAutopilot: async () => () => ({ act: () => [] }),
  } as unknown as GameDefinition;
  const setup = { rules: 1, level: 1, players: 1, difficulty: "normal" } as const;
  const seats = [{ name: "", computer: true }];
  const config = { game: "stalemate", setup, seed: 1, seats, practice: false };
  await expect(playToEnd(stalemate, config)).rejects.toThrow(`undecided after ${MAX_TICKS} ticks`);
  expect(steps).toBe(MAX_TICKS);
});
