/** One bot through one match: its turns, its strikes, and what disqualifies it. */

import { STRIKES, TICK_MILLISECONDS } from "../model/bots/limits.ts";
import { disqualification, idleTurn } from "../model/bots/protocol.ts";
import type { BotError, Turn } from "../model/bots/troupe.ts";
import type { Engine } from "./engine.ts";
import type { Facts } from "./guest/types.ts";
import { Log } from "./log.ts";
import { Mind } from "./mind.ts";

/** The host's own stack runs out on code nested thousands deep. Any other crash is a full memory. */
export function crashCause(error: unknown): BotError {
  const isStack = error instanceof Error && /stack|recursion/i.test(error.message);
  return { cause: isStack ? "stack" : "memory", message: "" };
}

export class Bot {
  private readonly log = new Log();
  private mind: Mind | null;
  private strikes = 0;

  /** None of the source runs, or is even read, before the first turn. */
  constructor(
    engine: Engine,
    facts: Facts,
    private unread: string | null,
  ) {
    this.mind = new Mind(engine, facts, this.log);
  }

  play(tick: number, entities: Int32Array, isDebugging: boolean): Turn {
    if (!this.mind) return idleTurn();
    const { engine } = this.mind;
    let turn: Turn;
    try {
      engine.refuel();
      turn = this.takeTurn(this.mind, tick, entities);
      if (isDebugging && this.mind) turn.fields = this.mind.fields();
    } catch (error) {
      // The engine was left in the middle of something, so it is never called again.
      turn = this.disqualify(
        engine.isOutOfFuel ? { cause: "hang", message: "" } : crashCause(error),
      );
    }
    this.log.moveTo(turn);
    return turn;
  }

  private takeTurn(mind: Mind, tick: number, entities: Int32Array): Turn {
    const refusal = this.unread === null ? undefined : mind.learn(this.unread);
    this.unread = null;
    if (refusal) return this.disqualify(refusal);

    mind.engine.now = tick * TICK_MILLISECONDS;
    mind.mailbox.deliver(entities);
    const error = mind.think();
    const turn: Turn = { actions: mind.mailbox.collect(), logs: [] };
    const { warning } = mind;
    mind.warning = undefined;
    if (!error) return warning && turn.actions.length === 0 ? { ...turn, error: warning } : turn;
    if (error.cause === "budget") this.strikes++;
    const isOut = this.strikes === STRIKES || mind.engine.isExhausted;
    return isOut ? this.disqualify(error) : { ...turn, error };
  }

  private disqualify(error: BotError): Turn {
    this.mind = null;
    return disqualification(error);
  }
}
