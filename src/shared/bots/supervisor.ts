/**
 * Runs a match's bots in a worker. A bot that hangs takes that worker with it, so every tick's
 * entities are kept, and the other bots get their memories back by living through them again.
 */

import { DISQUALIFY } from "../games/arena/snapshot.ts";
import { Arrears } from "./arrears.ts";
import { type Answer, disqualification, type Line } from "./protocol.ts";
import type { Casting, Troupe, Turn } from "./troupe.ts";

export class Supervisor implements Troupe {
  private readonly history: Int32Array[] = [];
  private readonly disqualified = new Set<number>();
  private readonly arrears = new Arrears();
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
    const { turns, spent = {} } = answer;
    const late = [...turns.keys()].filter((bot) => {
      this.arrears.charge(bot, spent[bot] ?? 0);
      // A verdict reached while a resumed match catches up has no effect, so it may come again.
      return bot in spent && this.arrears.isTooFarBehind(bot);
    });
    // A late bot's worker is sound, and calls it no more once the rules have put its tank out.
    for (const bot of [...hung, ...late])
      turns[bot] = disqualification({ cause: "hang", message: "" });
    turns.forEach(({ actions }, bot) => {
      if (actions.includes(DISQUALIFY)) this.disqualified.add(bot);
    });
    this.history.push(entities.slice());
    return turns;
  }

  close(): void {
    this.line.end();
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
