/** Plays a round with nobody at the controls, until it is decided or no replay could hold more. */

import { MAX_TICKS, type Replay, type RoundConfig } from "../../shared/formats/replay.ts";
import type { GameDefinition } from "../../worker/core/definition.ts";
import { LiveSession } from "../../worker/core/live-session.ts";
import { CliError, valueOrThrow } from "../cli-error.ts";
import { cliText } from "../text.ts";

/** Each call gathers its events, so short calls keep memory flat. */
const TICKS_PER_CALL = 600;

export async function playToEnd(game: GameDefinition, config: RoundConfig): Promise<Replay> {
  const session = valueOrThrow(config.game, LiveSession.start(game, config));
  session.attachAutopilots(await game.loadAutopilot());
  while (session.run.tick < MAX_TICKS) {
    if (session.advance(TICKS_PER_CALL, []).result) return session.replay();
  }
  throw CliError.about(config.game, cliText.demo.endless(MAX_TICKS));
}
