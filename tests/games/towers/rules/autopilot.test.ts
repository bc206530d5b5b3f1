/** The considered strategy in the seats of a real session. */

import { expect, test } from "vitest";
import { createAutopilot } from "../../../../src/games/towers/rules/autopilot/autopilot.ts";
import towers from "../../../../src/games/towers/rules/index.ts";
import { MAX_TICKS } from "../../../../src/shared/formats/replay.ts";
import { LiveSession } from "../../../../src/worker/core/live-session.ts";
import { accepted, configFor, range } from "../../../worker/rounds.ts";
import { builtIn, levelsOf } from "./built-in.ts";
import { playLevel } from "./play.ts";
import { PLAYERS } from "./strategies.ts";

function play(setup) {
  const seats = range(setup.players).map(() => ({ name: "", computer: true }));
  const session = accepted(LiveSession.start(towers, { ...configFor("towers", setup), seats }));
  session.attachAutopilots(createAutopilot);
  return { ...session.advance(MAX_TICKS, []), state: session.run.state };
}

test.each(levelsOf(1).flatMap((level) => [1, 2, 3, 4].map((players) => ({ level, players }))))(
  "it presses Start and wins level $level in $players seats, and is never refused",
  ({ level, players }) => {
    const { result, hud } = play(builtIn(level, { players }));
    expect(result.outcome).toBe("won");
    expect(hud.refusal).toBeNull();
  },
);

test("it is the very player that the balance is measured with", () => {
  expect(play(builtIn(3)).state).toEqual(playLevel(PLAYERS.considered, builtIn(3), 1));
});

test("two seats take turns, a second and a half apart", () => {
  const setup = builtIn(1, { players: 2 });
  const snapshot = towers.snapshot(towers.create(setup, 1));
  const turns = range(2).map((player) => {
    const autopilot = createAutopilot(setup, player, { isUnattended: true });
    return range(360, 1).filter(() => autopilot.act(snapshot).length > 0);
  });
  expect(turns).toEqual([
    [180, 360],
    [90, 270],
  ]);
});
