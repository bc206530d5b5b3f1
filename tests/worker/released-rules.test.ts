/**
 * Rounds recorded under each released version of each game's rules still play out as they did.
 * docs/testing.md says how to add rounds, and how to measure which branches they reach.
 */

import { describe, expect, test } from "vitest";
import { GAME_IDS } from "../../src/games/registry.ts";
import { readFile } from "../../src/shared/formats/file.ts";
import { REPLAY } from "../../src/shared/formats/replay.ts";
import { parseReplay } from "../../src/worker/core/recording.ts";
import { verify } from "../../src/worker/core/verify.ts";
import { loadDefinition } from "../../src/worker/load-game.ts";
import { pinnedRounds } from "../../tools/pinned-rounds.ts";
import { accepted, range } from "./rounds.ts";

describe.each(GAME_IDS)("%s", (id) => {
  const rounds = pinnedRounds(id);
  const open = (replay: unknown) => accepted(readFile(REPLAY, JSON.stringify(replay)));

  for (const { name, replay, result } of rounds) {
    test(name, async () => {
      const game = await loadDefinition(id, replay.setup.mode);
      const parsed = accepted(parseReplay(game, open(replay)));
      const show = (run) => void game.snapshot(run.state);
      const end = accepted(verify(parsed, show));
      show(end);
      // A result may gain fields, but those that it had keep their values.
      // The first pinned rounds have their record's figures at the top level.
      const now = game.result(end.state);
      if (result) expect({ ...now, ...now?.lowest, ...now?.totals }).toMatchObject(result);
    });
  }

  test("every version of the rules has a pinned round", async () => {
    const { rulesVersion } = await loadDefinition(id);
    const versions = rounds.map(({ replay }) => open(replay).setup.rules);
    expect(versions, "pin one with `npm run rules:pin -- FILE`").toEqual(
      expect.arrayContaining(range(rulesVersion, 1)),
    );
  });
});
