/** Handles the sandbox worker's requests, in the browser and in Node. */

import type { BotError, BotsConfig, Turn } from "../model/bots/bot-runner.ts";
import { idleTurn, NOBODY, type Reply, type Request } from "../model/bots/protocol.ts";
import { Status } from "../model/snapshot.ts";
import { Bot, crashCause } from "./bot.ts";
import { guestConfigFor } from "./guest-config.ts";
import { COLUMNS, ROW_LENGTH } from "./mailbox.ts";
import { QuickJsEngine } from "./quickjs-engine.ts";
import { compileSource } from "./source.ts";

export class SandboxService {
  private bots: (Bot | null)[] = [];
  private firstTank = 0;
  private tick = 0;

  /** `onRunning` gets each bot's index before it runs, and NOBODY after the last. */
  constructor(
    private readonly code: Promise<WebAssembly.Module>,
    private readonly onRunning: (bot: number) => void,
  ) {}

  async answer(request: Request): Promise<Reply> {
    try {
      switch (request.kind) {
        case "load":
          await this.load(request.botsConfig, request.skipped);
          return { kind: "load" };
        case "play":
          return { kind: "played", turns: this.play(request.entities, request.isDebugging) };
        case "check":
          return { kind: "checked", error: await this.check(request.source) };
      }
    } catch (error) {
      return { kind: "failed", message: String(error) };
    }
  }

  private async load(
    { setup, seed, sources }: BotsConfig,
    skipped: readonly number[],
  ): Promise<void> {
    const code = await this.code;
    this.bots = [];
    this.firstTank = setup.players;
    this.tick = 0;
    for (const [bot, source] of sources.entries()) {
      const config = guestConfigFor(setup, seed, this.firstTank + bot);
      const engine = skipped.includes(bot) ? null : await QuickJsEngine.start(code);
      this.bots.push(engine && new Bot(engine, config, source));
    }
  }

  private play(entities: Int32Array, isDebugging: boolean): Turn[] {
    const turns = this.bots.map((bot, number) => {
      const status = entities[(this.firstTank + number) * ROW_LENGTH + COLUMNS.status];
      if (!bot || status !== Status.alive) return idleTurn();
      this.onRunning(number);
      return bot.play(this.tick, entities, isDebugging);
    });
    this.onRunning(NOBODY);
    this.tick++;
    return turns;
  }

  private async check(source: string): Promise<BotError | undefined> {
    const context = (await QuickJsEngine.start(await this.code)).newContext();
    try {
      return compileSource(context, source).error;
    } catch (error) {
      return crashCause(error);
    }
  }
}
