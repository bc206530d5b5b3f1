/** What commands write: replay files for `--out`, and text for a terminal. */

import { spawnSync } from "node:child_process";
import { lstatSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { MAX_MATCH_TICKS, MAX_TANKS } from "../../src/games/arena/model/level.ts";
import { encodeDigits } from "../../src/shared/formats/digits.ts";
import { CHECKPOINT_SECONDS, MAX_TICKS, REPLAY } from "../../src/shared/formats/replay.ts";
import { MAX_PLAYERS } from "../../src/shared/round.ts";
import { expectComplaint, PROGRAM, scratchFolder } from "./command.ts";

const folder = scratchFolder();
const { run, write } = folder;
const read = (name: string) => readFileSync(join(folder.path, name), "utf8");
const BATTLE = "battle a.js a.js --ticks 2";

write("a.js", "this.fire();");

describe("--out", () => {
  test.each([
    ["a bot that plays", BATTLE, "a.js", "this.fire();"],
    ["an empty bot that plays", "battle a.js ./empty.js", "empty.js", ""],
    ["other JSON", "demo tanks --level 1", "backup.json", '{"format":"pocket-arcade-backup"}'],
  ])("keeps %s, and refuses before playing", (_kind, command, name, text) => {
    const ended = run(`${command} --out ${write(name, text)}`);
    expectComplaint(ended, /: it exists and is not a replay/);
    expect([ended.stdout, read(name)]).toEqual(["", text]);
  });

  test.each([
    ["absent/match.json", /no such file or folder/],
    ["a.js/match.json", /not a folder/],
    [".", /a folder/],
    ["new/", /a folder/],
    ["", /name is empty/],
  ])("refuses %j before playing", (path, cause) => {
    const ended = run(`${BATTLE} --out ${path}`);
    expectComplaint(ended, cause);
    expect(ended.stdout).toBe("");
  });

  test("fills an empty file, and replaces a replay through a link to it", () => {
    expect(run(`${BATTLE} --seed 1 --out ${write("match.json", "")}`).status).toBe(0);
    symlinkSync("match.json", join(folder.path, "link.json"));
    expect(run(`${BATTLE} --seed 2 --out link.json`).status).toBe(0);
    expect(JSON.parse(read("match.json")).seed).toBe(2);
    expect(lstatSync(join(folder.path, "link.json")).isSymbolicLink()).toBe(true);
  });

  test.skipIf(process.platform === "win32")("leaves the old replay whole if a write fails", () => {
    run(`${BATTLE} --out old.json`);
    const before = [read("old.json"), readdirSync(folder.path)];
    const words = [process.execPath, join(process.cwd(), PROGRAM), "battle", "a.js", "a.js"];
    const script = 'ulimit -f 1; "$@" --ticks 2000 --out old.json';
    const options = { cwd: folder.path, encoding: "utf8" } as const;
    const ended = spawnSync("sh", ["-c", script, "sh", ...words], options);
    expectComplaint(ended, /^old\.json: it cannot be written/);
    expect([read("old.json"), readdirSync(folder.path)]).toEqual(before);
  });

  test.each([
    ["match", MAX_TANKS, MAX_MATCH_TICKS, 5],
    ["round", MAX_PLAYERS, MAX_TICKS, 60],
  ])("has room for the longest %s, with a change on each tick", (_kind, tracks, ticks, rate) => {
    const changes = tracks * ticks * encodeDigits([1023, 1]).length;
    const checkpoints = (ticks / rate / CHECKPOINT_SECONDS) * encodeDigits([2 ** 30 - 1]).length;
    expect(changes + checkpoints).toBeLessThan(REPLAY.maxBytes);
  });

  test("tells apart namesakes whose names are too long for a replay", () => {
    const bot = write(`${"n".repeat(50)}.js`, "");
    run(`battle ${bot} ${bot} --ticks 1 --out twins.json`);
    expect(JSON.parse(read("twins.json")).setup.names).toEqual([
      "n".repeat(40),
      `${"n".repeat(38)} 2`,
    ]);
  });
});

describe("control characters", () => {
  const TEXT = "a\u009b2J\u007f\u202e\u2066\u200f\u2028é😀";
  const RAW = /[\u007f-\u009f\u202e\u2066\u200f\u2028]/;
  const bot = write("\u009b\u202e.js", `console.log("${TEXT}"); throw "${TEXT}"`);

  test.each(["battle", "league"])("are escaped in the JSON of %s, with the same values", (name) => {
    const { stdout } = run(`${name} ${bot} a.js --ticks 1 --json`);
    expect(stdout).not.toMatch(RAW);
    expect(JSON.parse(stdout).problems[0]).toMatchObject({ bot: "\u009b\u202e", message: TEXT });
  });

  test.each([
    `battle ${bot} a.js --ticks 1 --out ${bot}on`,
    `league ${bot} a.js --ticks 1`,
    `replay ${bot}`,
  ])("are replaced in the text of %j", (command) => {
    const { stdout, stderr } = run(command);
    expect(stdout + stderr).toContain("\ufffd\ufffd.js");
    expect(stdout + stderr).not.toMatch(RAW);
  });
});
