import type { BotSession } from "../../../main/round/frame-source.ts";
import { Supervisor } from "../model/bots/supervisor.ts";
import type { ArenaSetup } from "../model/setup.ts";
import { BotFrameSource } from "./bot-frame-source.ts";
import { setLatestMatch } from "./latest-errors.ts";
import { WorkerChannel } from "./worker-channel.ts";

/** Wraps a live session's frame source with the bots. The sandbox loads on their first tick. */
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
  const botsConfig = { setup, seed, sources, isDebugging: seats.length === 0 };
  const botRunner = new Supervisor(new WorkerChannel(), botsConfig);
  const frameSource = new BotFrameSource(rules, botRunner, seats.length, frames);
  setLatestMatch(sources, frameSource.turns);
  try {
    await frameSource.catchUp();
    return frameSource;
  } catch (error) {
    frameSource.close();
    throw error;
  }
}
