/**
 * Runs a match's bots in a worker. Stopping a hung bot terminates the worker, so every tick's
 * entities are kept and replayed in a new worker to restore the other bots' state.
 */

import { DISQUALIFY } from "../snapshot.ts";
import type { BotRunner, BotsConfig, Turn } from "./bot-runner.ts";
import { type Answer, disqualification, type SandboxChannel } from "./protocol.ts";

export class Supervisor implements BotRunner {
  private readonly history: Int32Array[] = [];
  private readonly disqualified = new Set<number>();
  /** The bots that have produced an action or an error. */
  private readonly heard = new Set<number>();
  private isLoaded = false;

  constructor(
    private readonly channel: SandboxChannel,
    private readonly botsConfig: BotsConfig,
  ) {}

  async play(entities: Int32Array): Promise<Turn[]> {
    const hung: number[] = [];
    let answer = await this.attempt(entities);
    while (answer.kind === "hung") {
      hung.push(answer.bot);
      this.disqualified.add(answer.bot);
      this.isLoaded = false;
      answer = await this.attempt(entities);
    }
    if (answer.kind !== "played") throw new Error(`A tick was answered with "${answer.kind}"`);
    const { turns } = answer;
    for (const bot of hung) turns[bot] = disqualification({ cause: "hang", message: "" });
    turns.forEach(({ actions, error }, bot) => {
      if (actions.length > 0 || error) this.heard.add(bot);
      if (actions.includes(DISQUALIFY)) this.disqualified.add(bot);
    });
    this.history.push(entities.slice());
    if (this.history.length === this.botsConfig.setup.map.ticks) this.reportIdleBots(turns);
    return turns;
  }

  close(): void {
    this.channel.end();
  }

  /** Runs on the last tick, since a bot may be waiting until then. Lessons have their own message. */
  private reportIdleBots(turns: readonly Turn[]): void {
    const { sources, setup } = this.botsConfig;
    if (setup.map.lesson > 0) return;
    turns.forEach((turn, bot) => {
      if (!this.heard.has(bot) && sources[bot]?.trim()) turn.error = { cause: "idle", message: "" };
    });
  }

  private async attempt(entities: Int32Array): Promise<Answer> {
    const { channel, botsConfig } = this;
    if (!this.isLoaded) {
      await channel.ask({ kind: "load", botsConfig, skipped: [...this.disqualified] });
      for (const past of this.history) {
        const answer = await channel.ask({ kind: "play", entities: past, isDebugging: false });
        if (answer.kind === "hung") return answer;
      }
      this.isLoaded = true;
    }
    return channel.ask({ kind: "play", entities, isDebugging: botsConfig.isDebugging });
  }
}
