/** Plays a round with nobody at the controls, until it is decided or no replay could hold more. */

import { MAX_TICKS, type Replay, type RoundTerms } from "../../shared/formats/replay.ts";
import { cliText } from "../../shared/text/catalogue.ts";
import type { GameDefinition } from "../../worker/core/definition.ts";
import { LiveSession } from "../../worker/core/live-session.ts";
import { Complaint, valueOrComplain } from "../complaint.ts";

/** Each call gathers its events, so short calls keep memory flat. */
const TICKS_PER_CALL = 600;

export async function playToEnd(game: GameDefinition, terms: RoundTerms): Promise<Replay> {
  const session = valueOrComplain(terms.game, LiveSession.start(game, terms));
  session.seatAutopilots(await game.loadAutopilot());
  while (session.run.tick < MAX_TICKS) {
    if (session.advance(TICKS_PER_CALL, []).result) return session.replay();
  }
  throw Complaint.about(terms.game, cliText.demo.endless(MAX_TICKS));
}
