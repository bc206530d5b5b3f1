import type { BotSession } from "../../../main/round/frame-source.ts";
import { BotFrameSource } from "./bot-frame-source.ts";
import { setLatestMatch } from "./latest-errors.ts";
import { superviseBots } from "./start-bots.ts";

/** Wraps a live session's frame source with the bots. The sandbox loads on their first tick. */
export async function openBotFrames({
  client,
  frameSource: rules,
  opened,
  sources,
}: BotSession): Promise<BotFrameSource> {
  const { session, config } = opened;
  const frames = await client.call((worker) => worker.history(session));
  const botRunner = superviseBots(config, sources);
  const frameSource = new BotFrameSource(rules, botRunner, config.seats.length, frames);
  setLatestMatch(sources, frameSource.turns);
  try {
    await frameSource.catchUp();
    return frameSource;
  } catch (error) {
    frameSource.close();
    throw error;
  }
}
