import type { GameId } from "../../../src/games/registry.ts";
import { MAX_TICKS, type Replay } from "../../../src/shared/formats/replay.ts";
import type { RoundRequest } from "../../../src/shared/round.ts";
import { LiveSession } from "../../../src/worker/core/live-session.ts";
import { loadDefinition } from "../../../src/worker/load-game.ts";
import { accepted, configFor, setupFor } from "../../../tests/worker/rounds.ts";

/** A whole round with the computer in every seat. */
export async function autoplay(id: GameId, request: Partial<RoundRequest>): Promise<Replay> {
  const game = await loadDefinition(id, request.mode);
  const config = configFor(id, setupFor(id, game, request));
  const seats = config.seats.map((seat) => ({ ...seat, computer: true }));
  const session = accepted(LiveSession.start(game, { ...config, seats }));
  session.attachAutopilots(await game.loadAutopilot());
  session.advance(MAX_TICKS, []);
  return session.replay();
}
