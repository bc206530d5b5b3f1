import { expect, test } from "vitest";
import { hashData } from "../../../src/shared/hash.ts";
import { startRun, stepRun } from "../../../src/worker/core/run.ts";
import { copyRun, hashState } from "../../../src/worker/online/state-copy.ts";
import { gameScript, lastLevelOf, MODES_FOR_SEVERAL } from "./scripts.ts";

const cases = MODES_FOR_SEVERAL.flatMap(({ id, mode }) => {
  const last = lastLevelOf(id, mode);
  return [...new Set([1, Math.ceil(last / 2), last])].map((level) => ({ id, mode, level }));
});

test.each(cases)(
  "$id $mode $level: a copy on every tick changes nothing",
  async ({ id, ...asked }) => {
    const { game, config, owners, press } = await gameScript(id, asked);
    const straight = startRun(game, config);
    let copied = startRun(game, structuredClone(config));
    while (straight.tick < 900 && !game.result(straight.state)) {
      const input = owners.map((_, track) => press(track, straight.tick));
      // A wrong guess, played on a copy, must leave no trace in what it was copied from.
      const guess = copyRun(game, copied);
      stepRun(game, guess, input.toReversed());
      copied = copyRun(game, copied);
      stepRun(game, copied, input);
      stepRun(game, straight, input);
    }
    expect(hashData(copied)).toBe(hashData(straight));
  },
);

test.each(MODES_FOR_SEVERAL)(
  "$id $mode: the hash covers every part that changes",
  async ({ id, mode }) => {
    const { game, config } = await gameScript(id, { mode });
    const run = startRun(game, config);
    const parts = Object.keys(run.state).filter(
      (key) => key !== "setup" && !game.constants?.includes(key),
    );
    const hashes = parts.map((key) =>
      hashState(game, { ...run, state: { ...run.state, [key]: "?" } }),
    );
    expect(new Set([hashState(game, run), ...hashes]).size).toBe(parts.length + 1);
  },
);
