/** What the bots' worker does with each request, in the browser and in Node alike. */

import { idleTurn, NOBODY, type Reply, type Request } from "../model/bots/protocol.ts";
import type { BotError, Casting, Turn } from "../model/bots/troupe.ts";
import { Status } from "../model/snapshot.ts";
import { Bot, crashCause } from "./bot.ts";
import { Engine } from "./engine.ts";
import { factsFor } from "./facts.ts";
import { COLUMNS, ROW_LENGTH } from "./mailbox.ts";
import { compileSource } from "./source.ts";

export class Service {
  private bots: (Bot | null)[] = [];
  private firstTank = 0;
  private tick = 0;

  /** `announce` is told whose code runs next, and NOBODY when it is nobody's. */
  constructor(
    private readonly code: Promise<WebAssembly.Module>,
    private readonly announce: (bot: number) => void,
  ) {}

  async answer(request: Request): Promise<Reply> {
    try {
      switch (request.kind) {
        case "cast":
          await this.cast(request.casting, request.absent);
          return { kind: "cast" };
        case "play":
          return { kind: "played", turns: this.play(request.entities, request.isDebugging) };
        case "check":
          return { kind: "checked", error: await this.check(request.source) };
      }
    } catch (error) {
      return { kind: "failed", message: String(error) };
    }
  }

  private async cast({ setup, seed, sources }: Casting, absent: readonly number[]): Promise<void> {
    const code = await this.code;
    this.bots = [];
    this.firstTank = setup.players;
    this.tick = 0;
    for (const [bot, source] of sources.entries()) {
      const facts = factsFor(setup, seed, this.firstTank + bot);
      const engine = absent.includes(bot) ? null : await Engine.start(code);
      this.bots.push(engine && new Bot(engine, facts, source));
    }
  }

  private play(entities: Int32Array, isDebugging: boolean): Turn[] {
    const turns = this.bots.map((bot, number) => {
      const status = entities[(this.firstTank + number) * ROW_LENGTH + COLUMNS.status];
      if (!bot || status !== Status.alive) return idleTurn();
      this.announce(number);
      return bot.play(this.tick, entities, isDebugging);
    });
    this.announce(NOBODY);
    this.tick++;
    return turns;
  }

  private async check(source: string): Promise<BotError | undefined> {
    const context = (await Engine.start(await this.code)).newContext();
    try {
      return compileSource(context, source).error;
    } catch (error) {
      return crashCause(error);
    }
  }
}
