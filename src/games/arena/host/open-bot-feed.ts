import type { BotSession } from "../../../main/round/feed.ts";
import type { ArenaSetup } from "../model/setup.ts";
import { BotFeed } from "./bot-feed.ts";
import { noteMatch } from "./latest-errors.ts";
import { openTroupe } from "./open-troupe.ts";

/** Puts the bots between a projector and a live session, with their memories up to date. */
export async function openBotFeed({
  client,
  feed: rules,
  opened,
  sources,
}: BotSession): Promise<BotFeed> {
  const { session, terms } = opened;
  const { seed, seats } = terms;
  const frames = await client.call((worker) => worker.history(session));
  const setup = terms.setup as ArenaSetup;
  const troupe = openTroupe({ setup, seed, sources, isDebugging: seats.length === 0 });
  const feed = new BotFeed(rules, troupe, seats.length, frames);
  noteMatch(sources, feed.turns);
  try {
    await feed.catchUp();
    return feed;
  } catch (error) {
    feed.close();
    throw error;
  }
}
