/** Supplies a `SessionRunner` with frames. */

import type { ActionList } from "../../shared/actions.ts";
import type { Frame } from "../../shared/snapshot.ts";
import type { OpenedSession } from "../simulation/api.ts";
import { type SimulationClient, TIMEOUT_SECONDS } from "../simulation/client.ts";

export interface FrameSource {
  /** `actions` holds a list for each seat. The frame's tick says how many were really played. */
  advance(ticks: number, actions: readonly ActionList[]): Promise<Frame>;
  seek(tick: number): Promise<Frame>;
  close(): void;
}

/** Reads frames directly from a worker session. */
export function sessionFrames(client: SimulationClient, session: number): FrameSource {
  return {
    advance: (ticks, actions) =>
      client.call((worker) => worker.advance(session, ticks, actions), TIMEOUT_SECONDS.brief),
    seek: (tick) => client.call((worker) => worker.seek(session, tick)),
    close: () => void client.call((worker) => worker.close(session)).catch(() => undefined),
  };
}

/** A live session whose bots have yet to be started. */
export interface BotSession {
  client: SimulationClient;
  frameSource: FrameSource;
  opened: OpenedSession;
  sources: readonly string[];
}
