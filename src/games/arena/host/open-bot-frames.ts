import type { BotSession } from "../../../main/round/frame-source.ts";
import type { ArenaSetup } from "../model/setup.ts";
import { BotFrameSource } from "./bot-frame-source.ts";
import { noteMatch } from "./latest-errors.ts";
import { openTroupe } from "./open-troupe.ts";

/** Puts the bots between a projector and a live session, with their memories up to date. */
export async function openBotFrames({
  client,
  frameSource: rules,
  opened,
  sources,
}: BotSession): Promise<BotFrameSource> {
  const { session, config } = opened;
  const { seed, seats } = config;
  const frames = await client.call((worker) => worker.history(session));
  const setup = config.setup as ArenaSetup;
  const troupe = openTroupe({ setup, seed, sources, isDebugging: seats.length === 0 });
  const frameSource = new BotFrameSource(rules, troupe, seats.length, frames);
  noteMatch(sources, frameSource.turns);
  try {
    await frameSource.catchUp();
    return frameSource;
  } catch (error) {
    frameSource.close();
    throw error;
  }
}
