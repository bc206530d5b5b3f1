import type { Bots } from "../../../main/views/view.ts";
import type { RoundConfig } from "../../../shared/formats/replay.ts";
import type { BotRunner } from "../model/bots/bot-runner.ts";
import { Supervisor } from "../model/bots/supervisor.ts";
import type { ArenaSetup } from "../model/setup.ts";
import { WorkerChannel } from "./worker-channel.ts";

/** The sandbox loads on the bots' first tick. */
export function superviseBots(config: RoundConfig, sources: readonly string[]): BotRunner {
  const { seed, seats } = config;
  const setup = config.setup as ArenaSetup;
  const isDebugging = seats.length === 0;
  return new Supervisor(new WorkerChannel(), { setup, seed, sources, isDebugging });
}

export function startBots(config: RoundConfig, sources: readonly string[]): Bots {
  const botRunner = superviseBots(config, sources);
  return {
    play: async (entities) => (await botRunner.play(entities)).map(({ actions }) => actions),
    close: () => botRunner.close(),
  };
}
