/** Whole rounds of the campaign, as a person's own, for the tests of what surrounds a round. */

import { commands } from "../../../src/games/towers/model/commands.ts";
import { createAutopilot } from "../../../src/games/towers/rules/autopilot/autopilot.ts";
import towers from "../../../src/games/towers/rules/index.ts";
import type { TowerState } from "../../../src/games/towers/rules/state.ts";
import { MAX_TICKS, type RoundConfig } from "../../../src/shared/formats/replay.ts";
import type { RoundRequest } from "../../../src/shared/round.ts";
import { LiveSession } from "../../../src/worker/core/live-session.ts";
import type { Save } from "../../../src/worker/core/session.ts";
import { accepted, configFor, setupFor } from "../../worker/rounds.ts";

export function campaignConfig(request: Partial<RoundRequest>): RoundConfig {
  return configFor("towers", setupFor("towers", towers, { difficulty: "easy", ...request }));
}

/** The autopilot plays to the end. From wave `givesUpAt` on, it sells its towers instead. */
export function playOut(config: RoundConfig, givesUpAt = Number.POSITIVE_INFINITY): Save {
  const session = accepted(LiveSession.start(towers, config));
  const state = session.run.state as TowerState;
  const pilots = config.seats.map((_, seat) =>
    createAutopilot(state.setup, seat, { isUnattended: true }),
  );
  const play = () => {
    const snapshot = towers.snapshot(state);
    return pilots.map((pilot) => pilot.act(snapshot));
  };
  const sell = () => [state.towers.slice(0, 1).map(({ cell }) => commands.sell(cell))];
  while (!towers.result(state) && session.run.tick < MAX_TICKS)
    session.advance(1, state.wave < givesUpAt ? play() : sell());
  return session.save();
}
