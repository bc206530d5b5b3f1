import * as v from "valibot";
import { expect, test } from "vitest";
import { decodeDigits, encodeDigits } from "../../../src/shared/formats/digits.ts";
import { baseSetupEntries } from "../../../src/shared/round.ts";
import { LiveSession } from "../../../src/worker/core/live-session.ts";
import { PlaybackSession } from "../../../src/worker/core/playback-session.ts";
import { parseReplay } from "../../../src/worker/core/recording.ts";
import { verify } from "../../../src/worker/core/verify.ts";
import { problemsOf } from "../rounds.ts";
import { countingGame, startCounting } from "./counting-game.ts";

/** Won on tick 36, after checkpoints at ticks 10, 20 and 30. */
function wonReplay() {
  const session = startCounting();
  session.advance(35, [["up"]]);
  session.advance(1, [["win"]]);
  return session.replay();
}

function problemsWith(changes, game = countingGame) {
  const parsed = parseReplay(game, { ...wonReplay(), ...changes });
  return problemsOf(parsed.ok ? verify(parsed.value) : parsed);
}

function trackOf(...runs) {
  return [{ lists: [["up"], [], ["win"]], runs: encodeDigits(runs.flat()) }];
}

test("a recording has a checkpoint every two seconds, and one for its last tick", () => {
  expect(decodeDigits(wonReplay().checkpoints)).toHaveLength(4);
  expect(wonReplay()).toMatchObject({ ticks: 36, result: { outcome: "won", score: 36 } });
  expect(problemsWith({})).toEqual([]);
});

test.each([0, 1, 9, 10, 11, 20])("an unfinished recording of %i ticks verifies", (ticks) => {
  const session = startCounting();
  session.advance(ticks, [["up"]]);
  expect(problemsWith(session.replay())).toEqual([]);
});

test.each([
  [3, 1, 10],
  [10, 2, 20],
  [29, 3, 30],
  [32, 4, 36],
])(
  "an action changed after %i ticks is caught at checkpoint %i, on tick %i",
  (after, checkpoint, tick) => {
    const tracks = trackOf([0, after], [1, 1], [0, 34 - after], [2, 1]);
    expect(problemsWith({ tracks })).toEqual([{ code: "bad-checkpoint", checkpoint, tick }]);
  },
);

test("a round that ends too soon fails at its next checkpoint", () => {
  expect(problemsWith({ tracks: trackOf([0, 12], [2, 24]) })).toEqual([
    { code: "bad-checkpoint", checkpoint: 2, tick: 13 },
  ]);
});

test.each([null, { outcome: "lost", score: 36 }, { outcome: "won", score: 37 }])(
  "a false result of %j is refused",
  (result) => {
    expect(problemsWith({ result })).toEqual([{ code: "wrong-ending", tick: 36 }]);
  },
);

test("newer rules are refused, and older ones are played", () => {
  expect(problemsWith({}, { ...countingGame, rulesVersion: 1 })).toEqual([
    { code: "newer-rules", version: 2, supported: 1 },
  ]);
  expect(problemsWith({}, { ...countingGame, rulesVersion: 3 })).toEqual([]);
});

test.each([
  ["setup.level", { setup: { ...wonReplay().setup, level: 0 } }, { min: 1 }],
  ["seats", { seats: [] }],
  ["tracks", { tracks: [] }],
  ["tracks", { ticks: 37 }],
  ["checkpoints", { checkpoints: "" }],
  ["checkpoints", { checkpoints: `${wonReplay().checkpoints}A` }],
])("a replay with bad %s is refused before it is played", (field, changes, limit = {}) => {
  expect(problemsWith(changes)).toEqual([{ code: "invalid", field, ...limit }]);
});

test("a replay that fails can be neither watched nor resumed", () => {
  const replay = { ...wonReplay(), seed: 2 };
  expect(PlaybackSession.open(countingGame, replay).ok).toBe(false);
  expect(LiveSession.resume(countingGame, replay).ok).toBe(false);
});

test("a new tuning field refuses no older replay, if the game upgrades its setup", () => {
  const setupSchema = v.object({ ...baseSetupEntries, bounce: v.number() });
  const stricter = { ...countingGame, setupSchema };
  expect(problemsWith({}, stricter)).toEqual([{ code: "invalid", field: "setup.bounce" }]);
  const upgradeSetup = (setup) => ({ bounce: 0, ...setup });
  expect(problemsWith({}, { ...stricter, upgradeSetup })).toEqual([]);
});
