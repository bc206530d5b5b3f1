/** Where a projector's frames come from. */

import type { ActionList } from "../../shared/actions.ts";
import type { Frame } from "../../shared/snapshot.ts";
import type { Opened } from "../simulation/api.ts";
import { PATIENCE, type SimulationClient } from "../simulation/client.ts";

export interface Feed {
  /** `actions` are the people's. */
  advance(ticks: number, actions: readonly ActionList[]): Promise<Frame>;
  seek(tick: number): Promise<Frame>;
  close(): void;
}

/** Straight from one of the worker's sessions. */
export function sessionFeed(client: SimulationClient, session: number): Feed {
  return {
    advance: (ticks, actions) =>
      client.call((worker) => worker.advance(session, ticks, actions), PATIENCE.brief),
    seek: (tick) => client.call((worker) => worker.seek(session, tick)),
    close: () => void client.call((worker) => worker.close(session)).catch(() => undefined),
  };
}

/** A live session whose bots have yet to be started. */
export interface BotSession {
  client: SimulationClient;
  feed: Feed;
  opened: Opened;
  sources: readonly string[];
}
