/** `pocket-arcade league`. */

import { expect, test } from "vitest";
import { expectComplaint, scratchFolder } from "../../../cli/command.ts";

const folder = scratchFolder();
const { run } = folder;

folder.write("idle.js", "");
folder.write("hunter.js", "this.pursue(); if (this.locked()) this.fire();");
folder.write("broken.js", "\nthis.up(;");

const LEAGUE = "league broken.js idle.js hunter.js --rounds 2 --ticks 200";

test("bots are rated by their duels, the same on any number of cores", () => {
  const { status, stdout, stderr } = run(`${LEAGUE} --cores 1 --json`);
  expect(status).toBe(0);
  expect(stderr).toMatch(/^Played 1 of 6\n.*Played 6 of 6\n$/s);
  expect(JSON.parse(stdout)).toMatchObject({
    matches: 6,
    table: [
      { name: "hunter", place: 1, won: 4, lost: 0 },
      { name: "idle", place: 2, won: 2, lost: 2, rating: 1500 },
      { name: "broken", place: 3, won: 0, lost: 4, errors: 4, disqualified: 4 },
    ],
    problems: [{ bot: "broken", cause: "syntax", line: 2 }],
  });
  expect(run(`${LEAGUE} --cores 3 --json`).stdout).toBe(stdout);
});

test("a person reads each bot's fault and the table", () => {
  expect(run(LEAGUE).stdout).toMatch(
    /^broken\.js:2: Syntax.*\n# +Bot +Rating .*\n1 +hunter +1\d{3} /,
  );
});

test("too few bots, no rounds and missing files are refused", () => {
  expectComplaint(run("league idle.js --rounds 0"), /2 to 64 bots/, /^--rounds: /);
  expectComplaint(run("league idle.js absent.js"), /^absent\.js: /);
});
