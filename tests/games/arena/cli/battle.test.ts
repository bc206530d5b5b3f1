/** `pocket-arcade battle`, with bots in files, the real rules and the real worker. */

import { expect, test } from "vitest";
import { expectComplaint, runCommand, scratchFolder } from "../../../cli/command.ts";

const folder = scratchFolder("bin", "build", "package.json");
/** The copy has no node_modules to fall back on. */
const run = (words: string) =>
  runCommand(words.split(" "), { cwd: folder.path, root: folder.path });

function battle(words: string) {
  const ended = run(`battle ${words} --json`);
  expect(ended).toMatchObject({ status: 0, stderr: "" });
  return JSON.parse(ended.stdout);
}

folder.write("idle.js", "");
folder.write("bots/hunter.min.js", "this.pursue(); if (this.locked()) this.fire();");
folder.write("dice.js", "this.move(_.sample(['up', 'down', 'left', 'right'])); this.fire();");
folder.write("talker.js", "console.log(this.name, this.armed); this.fire();");
folder.write("clumsy.js", "console.log('\\x1b[2J');\nthis.fier();");
folder.write("broken.js", "\n\nthis.up(;");
folder.write("spinner.js", "\nwhile (true) {}");

test("bots keep their order and their files' names, and the replay verifies", () => {
  const result = battle("idle.js bots/hunter.min.js --seed 1 --out match.json");
  const [idle, hunter] = result.bots;
  expect(result).toMatchObject({ ticks: 900, seed: 1, log: [], problems: [] });
  expect(idle).toMatchObject({ name: "idle", kills: 0, errors: 0, disqualified: false, place: 2 });
  expect(hunter).toMatchObject({ name: "hunter.min", kills: idle.deaths, deaths: 0, place: 1 });
  expect(hunter.kills).toBeGreaterThan(5);
  const verified = JSON.parse(run("replay match.json --json").stdout);
  expect(verified).toMatchObject({ game: "arena", ticks: 900, verified: true });
  expect(run("replay match.json").stdout).toContain("Finished after 3:00 (900 ticks).");
});

test("standard input gives the same bot each time that it is named", () => {
  const input = "console.log('here');";
  const { stdout } = runCommand(["battle", "-", "-", "--ticks", "1", "--json"], { input });
  expect(JSON.parse(stdout).log.map(({ text }) => text)).toEqual(["here", "here"]);
});

test("the log counts ticks from 0, and namesakes are told apart", () => {
  expect(battle("talker.js talker.js --ticks 2").log).toEqual([
    { tick: 0, bot: "talker", text: "talker 30" },
    { tick: 0, bot: "talker (2)", text: "talker (2) 30" },
    { tick: 1, bot: "talker", text: "talker 21" },
    { tick: 1, bot: "talker (2)", text: "talker (2) 21" },
  ]);
});

test("ten bots play the same match again for the same seed, and another for another", () => {
  const bots = (seed: number) => battle(`${"dice.js ".repeat(10)}--ticks 300 --seed ${seed}`).bots;
  const first = bots(3);
  expect(bots(3)).toEqual(first);
  expect(bots(4)).not.toEqual(first);
});

test("faulty bots cost only themselves, and each fault has its cause and line", () => {
  const { ticks, bots, problems } = battle("clumsy.js broken.js spinner.js idle.js --ticks 5");
  expect(ticks).toBe(5);
  expect(bots.map(({ errors, disqualified }) => `${errors} ${disqualified}`)).toEqual([
    "5 false",
    "1 true",
    "3 true",
    "0 false",
  ]);
  expect(problems).toMatchObject([
    { bot: "clumsy", cause: "thrown", line: 2, tick: 0, count: 5 },
    { bot: "broken", cause: "syntax", line: 3 },
    { bot: "spinner", cause: "budget", line: 2, count: 3 },
  ]);
});

test("a person reads the log, the faults and a table, and no bot can drive the terminal", () => {
  expect(run("battle broken.js clumsy.js --ticks 2 --seed 9").stdout.split("\n")).toEqual([
    "[0] clumsy: \ufffd[2J",
    "[1] clumsy: \ufffd[2J",
    "broken.js:3: SyntaxError: this ( is never closed (tick 0)",
    "broken was disqualified on tick 0.",
    "clumsy.js:2: TypeError: this.fier is not a function. Try this.fire (2 times from tick 0)",
    "After 2 ticks, with seed 9:",
    "#  Bot     Kills  Deaths  Errors",
    "1  clumsy      0       0       2",
    "2  broken      0       0       1",
    "",
  ]);
});

test("every bad flag and file is named", () => {
  folder.write("huge.js", " ".repeat(256_001));
  expectComplaint(run("battle idle.js --ticks 0"), /2 to 10 bots, and was given 1/, /^--ticks: /);
  expectComplaint(run(`battle${" idle.js".repeat(11)}`), /was given 11/);
  expectComplaint(
    run("battle huge.js idle.js absent.js bots"),
    /^huge\.js: .*256 kB/,
    /^absent\.js: .*no such file/,
    /^bots: .*a folder/,
  );
  expectComplaint(run("battle idle.js idle.js --ticks 1 --out no/where"), /^no\/where: /);
});
