import { describe, expect, test } from "vitest";
import { MAX_TICKS } from "../../../src/shared/formats/replay.ts";
import { hashData } from "../../../src/shared/hash.ts";
import { LiveSession } from "../../../src/worker/core/live-session.ts";
import { PlaybackSession } from "../../../src/worker/core/playback-session.ts";
import { accepted } from "../rounds.ts";
import { countingGame, startCounting } from "./counting-game.ts";

describe("advancing", () => {
  test("held actions apply to every tick, and commands once and in order", () => {
    const { hud } = startCounting().advance(3, [[["build", 1], "up", ["sell", 2]]]);
    expect(hud).toEqual([["build,1", "up", "sell,2", "up", "up"]]);
  });

  test("commands apply once in the replay too", () => {
    const session = startCounting();
    session.advance(2, [[["build", 1]]]);
    session.advance(1, [[["build", 1]]]);
    session.advance(1, [[["build", 1]]]);
    const playback = accepted(PlaybackSession.open(countingGame, session.replay()));
    expect(playback.advance(9).hud).toEqual([["build,1", "build,1", "build,1"]]);
  });

  test("a round stops at its end", () => {
    const session = startCounting();
    expect(session.advance(9, [["win"]])).toMatchObject({ tick: 1, result: { outcome: "won" } });
    expect(session.advance(9, [[]]).tick).toBe(1);
  });

  test("a round stops where a replay could hold no more", () => {
    const session = startCounting();
    session.run.tick = MAX_TICKS - 2;
    expect(session.advance(9, [[]]).tick).toBe(MAX_TICKS);
  });

  test("the autopilot fills a computer's seat, and is recorded like a person", async () => {
    const seats = [false, true].map((computer) => ({ name: "", computer }));
    const session = startCounting({ players: 2, seats });
    session.attachAutopilots(await countingGame.loadAutopilot());
    expect(session.advance(1, [["up"], ["down"]]).hud).toEqual([["up"], ["beep"]]);
    expect(session.replay().tracks[1].lists).toEqual([["beep"]]);
  });

  test("terrain is sent only when it has changed", () => {
    const session = startCounting();
    const sent = [[], [], ["dig"], []].map((list) => session.advance(1, [list]).terrain !== null);
    expect(sent).toEqual([true, false, true, false]);
  });

  test("music is sent when it changes, and again for a new viewer", () => {
    const session = startCounting();
    expect(session.advance(5, [[]]).events).toEqual([{ tick: 1, kind: "music", name: "tune" }]);
    expect(session.currentFrame().events).toEqual([{ tick: 5, kind: "music", name: "tune" }]);
  });
});

describe("resuming", () => {
  function suspended(action = "up", seed = 1) {
    const session = startCounting({ seed });
    session.advance(15, [[action]]);
    return session;
  }
  const resume = (savedState, game = countingGame) =>
    accepted(LiveSession.resume(game, suspended().replay(), savedState));

  test("a valid saved state is used without re-simulating", () => {
    const unplayable = { ...countingGame, step: () => expect.unreachable() };
    expect(resume(suspended().savedState(), unplayable).run).toEqual(suspended().run);
  });

  test("a saved state can be used twice", () => {
    const savedState = suspended().savedState();
    resume(savedState).advance(5, [["down"]]);
    expect(savedState).toEqual(suspended().savedState());
  });

  test("a saved state from another round of the same length is ignored", () => {
    expect(resume(suspended("up", 2).savedState()).run).toEqual(suspended().run);
  });

  test("a saved state of any other shape is ignored", () => {
    const shapeless = { tick: 15, state: {} };
    const savedStates = [
      null,
      7,
      {},
      { run: null },
      { run: { tick: 15, state: 1n } },
      { run: shapeless, hash: hashData(shapeless) },
    ];
    for (const savedState of savedStates) expect(resume(savedState).run).toEqual(suspended().run);
  });
});
