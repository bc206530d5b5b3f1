/** What every game in the registry must do. A new game inherits these tests by being listed. */

import { describe, expect, test } from "vitest";
import { numberedLevels } from "../../src/games/levels.ts";
import { hasOneLevel, isCampaign, modeOf, otherModes } from "../../src/games/modes.ts";
import { GAME_IDS } from "../../src/games/registry.ts";
import { readFile, writeFile } from "../../src/shared/formats/file.ts";
import { REPLAY } from "../../src/shared/formats/replay.ts";
import { hashData } from "../../src/shared/hash.ts";
import { DIFFICULTIES } from "../../src/shared/round.ts";
import { LiveSession } from "../../src/worker/core/live-session.ts";
import { PlaybackSession } from "../../src/worker/core/playback-session.ts";
import { parseReplay } from "../../src/worker/core/recording.ts";
import { startRun, stepRun } from "../../src/worker/core/run.ts";
import { verify } from "../../src/worker/core/verify.ts";
import { loadDefinition } from "../../src/worker/load-game.ts";
import { allowsPair, PROFILES } from "../games/profiles.ts";
import { lastLevelOf, MODES_FOR_SEVERAL } from "./online/scripts.ts";
import { accepted, configFor, mashButtons, problemsOf, range, setupFor } from "./rounds.ts";

const SECONDS = 30;

const cases = [
  ...GAME_IDS.flatMap((id) => [
    { id, level: 1, players: 1 },
    { id, level: numberedLevels(id).count, players: allowsPair(id) ? 2 : 1 },
  ]),
  ...MODES_FOR_SEVERAL.filter(({ id, mode }) => !hasOneLevel(id, mode)).map(({ id, mode }) => {
    return { id, mode, level: lastLevelOf(id, mode), players: modeOf(id, mode).players.max };
  }),
];

describe.each(cases)("$id $mode, level $level, $players playing", async ({ id, ...request }) => {
  const game = await loadDefinition(id, request.mode);
  const config = configFor(id, setupFor(id, game, { ...request, difficulty: "easy" }), 7);
  const inputs = (PROFILES[id].randomInput ?? mashButtons.bind(null, id))(
    config.setup,
    SECONDS * game.ticksPerSecond,
    7,
  );

  const start = () => accepted(LiveSession.start(game, config));
  function playTo(tick, session = start()) {
    for (const actions of inputs.slice(session.run.tick, tick)) session.advance(1, actions);
    return session;
  }
  const unbroken = playTo(inputs.length);
  const end = unbroken.run.tick;
  const middle = Math.floor(end / 2) + 1;

  test("the round is long enough to mean something", () => {
    expect(end / game.ticksPerSecond).toBeGreaterThanOrEqual(10);
  });

  test("a state restored from 1 to 8 ticks back runs on to the same state", () => {
    const run = startRun(game, config);
    for (let turn = 0; run.tick + 8 <= end; turn++) {
      const restored = structuredClone(run);
      const stretch = inputs.slice(run.tick, run.tick + 1 + (turn % 8));
      for (const actions of stretch) stepRun(game, run, actions, []);
      for (const actions of stretch) stepRun(game, restored, actions);
      expect(hashData(restored), `tick ${run.tick}`).toBe(hashData(run));
    }
  });

  test.each([
    ["structuredClone", structuredClone],
    ["JSON", (state) => JSON.parse(JSON.stringify(state))],
  ])("the state survives %s", (_, copy) => {
    const run = startRun(game, config);
    for (const actions of inputs.slice(0, end)) {
      stepRun(game, run, actions);
      if (run.tick % 37 !== 0) continue;
      const before = run.state;
      run.state = copy(before);
      expect(run.state).toStrictEqual(before);
    }
    expect(run).toEqual(unbroken.run);
  });

  test("playing leaves the setup as it was, so that a retry can reuse it", () => {
    expect(unbroken.config).toEqual(start().config);
  });

  test("upgrading leaves a present-day setup as it is", () => {
    expect(game.upgradeSetup?.(config.setup) ?? config.setup).toEqual(config.setup);
  });

  test("a recording verifies after a trip through a file", () => {
    const replay = accepted(readFile(REPLAY, writeFile(REPLAY, unbroken.replay())));
    expect(accepted(verify(accepted(parseReplay(game, replay))))).toEqual(unbroken.run);
  });

  // A contest among people may leave nothing to chance.
  const change = modeOf(id, request.mode).contest
    ? { name: "its seats swapped", tracks: unbroken.replay().tracks.toReversed() }
    : { name: "another seed", seed: 8 };
  test(`a recording with ${change.name} does not`, () => {
    const parsed = accepted(parseReplay(game, { ...unbroken.replay(), ...change }));
    expect(problemsOf(verify(parsed))).toMatchObject([{ code: "bad-checkpoint" }]);
  });

  test.each([
    ["with a saved state", (savedState) => savedState],
    ["without a saved state", () => undefined],
    [
      "with a damaged saved state",
      ({ run, hash }) => ({ hash, run: { ...run, state: start().run.state } }),
    ],
  ])("resuming %s is the same as never stopping", (_, store) => {
    const stopped = playTo(middle);
    const resumed = accepted(
      LiveSession.resume(game, stopped.replay(), store(stopped.savedState())),
    );
    expect(playTo(end, resumed).run).toEqual(unbroken.run);
    expect(resumed.replay()).toEqual(unbroken.replay());
  });

  test("seeking, forward or back, equals playing", () => {
    const playback = accepted(PlaybackSession.open(game, unbroken.replay()));
    const checkpoint = 2 * game.ticksPerSecond;
    for (const tick of [middle, 1, end, checkpoint, checkpoint - 1, 0, end + 99, -5, middle]) {
      const played = playTo(Math.max(tick, 0));
      playback.seek(tick);
      expect(playback.run).toEqual(played.run);
      expect(playback.replay()).toEqual(played.replay());
    }
    playback.advance(end);
    expect(playback.run).toEqual(unbroken.run);
  });

  test("every event has a name that the game declares for its kind", async () => {
    const declared = await declaredSounds(id);
    const { events } = accepted(PlaybackSession.open(game, unbroken.replay())).advance(end);
    const strays = events.filter(
      ({ kind, name }) => name !== null && !declared[kind].includes(name),
    );
    expect(strays).toEqual([]);
  });
});

async function declaredSounds(id) {
  const names = await import(`../../src/games/${id}/model/snapshot.ts`);
  return { "one-shot": names.ONE_SHOTS, sustained: names.SUSTAINED, music: names.MUSIC };
}

describe.each(GAME_IDS)("%s", (id) => {
  test("every one-shot, sustained and music name has a sound of that kind", async () => {
    const { default: bank } = await import(`../../assets/games/${id}/audio/bank.ts`);
    for (const [kind, names] of Object.entries(await declaredSounds(id))) {
      for (const name of names) expect(bank[name]?.kind, name).toBe(kind);
    }
  });

  const campaigns = [undefined, ...otherModes(id).filter((mode) => isCampaign(id, mode))];
  test.each(campaigns)("every level starts on every difficulty, in mode %s", async (mode) => {
    const game = await loadDefinition(id, mode);
    for (const level of range(numberedLevels(id, mode).count, 1)) {
      for (const difficulty of DIFFICULTIES) {
        const config = configFor(id, setupFor(id, game, { level, mode, difficulty }));
        expect(problemsOf(LiveSession.start(game, config))).toEqual([]);
      }
    }
  });
});
