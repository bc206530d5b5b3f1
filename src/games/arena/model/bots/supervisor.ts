/**
 * Runs a match's bots in a worker. A bot that the watchdog stops takes that worker with it, so
 * every tick's entities are kept, and the other bots get their memories back by running them again.
 */

import { DISQUALIFY } from "../snapshot.ts";
import { type Answer, disqualification, type Line } from "./protocol.ts";
import type { Casting, Troupe, Turn } from "./troupe.ts";

export class Supervisor implements Troupe {
  private readonly history: Int32Array[] = [];
  private readonly disqualified = new Set<number>();
  /** The bots that have given an order or been told of an error. */
  private readonly heard = new Set<number>();
  private isCast = false;

  constructor(
    private readonly line: Line,
    private readonly casting: Casting,
  ) {}

  async play(entities: Int32Array): Promise<Turn[]> {
    const hung: number[] = [];
    let answer = await this.attempt(entities);
    while (answer.kind === "hung") {
      hung.push(answer.bot);
      this.disqualified.add(answer.bot);
      this.isCast = false;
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
    if (this.history.length === this.casting.setup.map.ticks) this.reportIdleBots(turns);
    return turns;
  }

  close(): void {
    this.line.end();
  }

  /** Only the last tick shows that a bot was not just waiting. A lesson has its own words for it. */
  private reportIdleBots(turns: readonly Turn[]): void {
    const { sources, setup } = this.casting;
    if (setup.map.lesson > 0) return;
    turns.forEach((turn, bot) => {
      if (!this.heard.has(bot) && sources[bot]?.trim()) turn.error = { cause: "idle", message: "" };
    });
  }

  private async attempt(entities: Int32Array): Promise<Answer> {
    const { line, casting } = this;
    if (!this.isCast) {
      await line.ask({ kind: "cast", casting, absent: [...this.disqualified] });
      for (const past of this.history) {
        const answer = await line.ask({ kind: "play", entities: past, isDebugging: false });
        if (answer.kind === "hung") return answer;
      }
      this.isCast = true;
    }
    return line.ask({ kind: "play", entities, isDebugging: casting.isDebugging });
  }
}
