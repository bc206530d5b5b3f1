/** What changes on maps smaller and larger than the usual 13×13. */

import { describe, expect, test } from "vitest";
import { checkDraft } from "../../../../src/games/tanks/model/map/check-draft.ts";
import { createAutopilot } from "../../../../src/games/tanks/rules/autopilot/autopilot.ts";
import { coOp as tanks } from "../../../../src/games/tanks/rules/co-op.ts";
import { tuningFor } from "../../../../src/games/tanks/rules/tuning.ts";
import { readFile, writeFile } from "../../../../src/shared/formats/file.ts";
import { REPLAY } from "../../../../src/shared/formats/replay.ts";
import { LiveSession } from "../../../../src/worker/core/live-session.ts";
import { accepted, configFor } from "../../../worker/rounds.ts";
import { scatteredMap } from "../model/scattered-map.ts";
import { cellOf, Scene } from "./scene.ts";

function setupOn(width: number, height: number, players = 1) {
  const map = accepted(checkDraft(scatteredMap(width, height)));
  return tanks.prepare({ level: 1, players, difficulty: "normal", map });
}

function autopilotOn(width: number, height: number) {
  const seats = [{ name: "", computer: true }];
  const config = { ...configFor("tanks", setupOn(width, height)), seats };
  return accepted(LiveSession.start(tanks, config)).attachAutopilots(createAutopilot);
}

/** One column of sixty cells, with these at the top and at the bottom. */
const corridor = (top: string, bottom: string) =>
  [...top.padEnd(60 - bottom.length, "."), ...bottom].join(" ");

test("a map of the usual size has the tuning table as it stands", () => {
  expect(setupOn(13, 13).tuning).toEqual(tuningFor("normal"));
});

test.each([
  [5, 2, 20],
  [32, 5, 20],
  [128, 7, 40],
])("with %i cells a side, %i enemies are on the field of %i in all", (side, onField, total) => {
  const { tuning, map } = setupOn(side, side);
  expect(tuning.spawning.onField).toBe(onField);
  expect(Object.values(map.mix).reduce((sum, count) => sum + count)).toBe(total);
});

test("bonuses keep coming through a long round", () => {
  expect(setupOn(64, 64).tuning.bonuses.carriers).toEqual([4, 11, 18, 25, 32, 39]);
});

describe("on a large map", () => {
  test("a player's miss falls after 14 cells, and frees the gun", () => {
    const scene = new Scene(corridor("", "1E"));
    scene.step(["fire"]);
    scene.timeUntil(() => scene.state.bullets.length === 0);
    const [fall] = scene.heard("edge");
    expect(cellOf(scene.tank)[1] - cellOf(fall)[1]).toBeCloseTo(14.4, 0);
  });

  test("an enemy cannot hit a player from out of sight", () => {
    const livesFacing = (gap: number) => {
      const scene = new Scene(corridor("", `b${".".repeat(gap)}1@E`), { enemiesFire: true });
      return scene.play(5).player.lives;
    };
    expect([livesFacing(6), livesFacing(9)]).toEqual([2, 3]);
  });

  test("a far-off enemy marches unheard, and slows as it comes near", () => {
    const scene = new Scene(corridor("b", "1E"), { enemiesDrive: true, enemiesFire: true });
    const rowAfter = (seconds: number) => cellOf(scene.play(seconds).enemy)[1];
    expect(rowAfter(8)).toBeCloseTo(40, 0);
    expect(scene.heard("enemy-fire")).toEqual([]);
    expect(rowAfter(2)).toBeLessThan(47);
  });
});

test.each([
  [5, 5],
  [5, 128],
  [40, 24],
])("the autopilot wins on %i×%i", (width, height) => {
  expect(autopilotOn(width, height).advance(36_000, []).result?.outcome).toBe("won");
});

test("a round on the largest map is saved as a file and resumed", () => {
  const session = autopilotOn(128, 128);
  session.advance(600, []);
  const replay = accepted(readFile(REPLAY, writeFile(REPLAY, session.replay())));
  expect(accepted(LiveSession.resume(tanks, replay)).run).toEqual(session.run);
});
