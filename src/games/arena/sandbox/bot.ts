/** Runs one bot's turns, counts its strikes, and disqualifies it. */

import type { BotError, Turn } from "../model/bots/bot-runner.ts";
import { STRIKES, TICK_MILLISECONDS } from "../model/bots/limits.ts";
import { disqualification, idleTurn } from "../model/bots/protocol.ts";
import { BotVm } from "./bot-vm.ts";
import type { GuestConfig } from "./guest/types.ts";
import { Log } from "./log.ts";
import type { QuickJsEngine } from "./quickjs-engine.ts";

/** Very deeply nested code overflows the host's stack. Any other crash means out of memory. */
export function crashCause(error: unknown): BotError {
  const isStack = error instanceof Error && /stack|recursion/i.test(error.message);
  return { cause: isStack ? "stack" : "memory", message: "" };
}

export class Bot {
  private readonly log = new Log();
  private vm: BotVm | null;
  private strikes = 0;

  /** The source is compiled on the first turn. */
  constructor(
    engine: QuickJsEngine,
    config: GuestConfig,
    private pendingSource: string | null,
  ) {
    this.vm = new BotVm(engine, config, this.log);
  }

  play(tick: number, entities: Int32Array, isDebugging: boolean): Turn {
    if (!this.vm) return idleTurn();
    const { engine } = this.vm;
    let turn: Turn;
    try {
      engine.refuel();
      turn = this.takeTurn(this.vm, tick, entities);
      if (isDebugging && this.vm) turn.fields = this.vm.fields();
    } catch (error) {
      // After a trap QuickJS's state may be corrupt, so it is never called again.
      turn = this.disqualify(
        engine.isOutOfFuel ? { cause: "hang", message: "" } : crashCause(error),
      );
    }
    this.log.flushTo(turn);
    return turn;
  }

  private takeTurn(vm: BotVm, tick: number, entities: Int32Array): Turn {
    const compileError = this.pendingSource === null ? undefined : vm.compile(this.pendingSource);
    this.pendingSource = null;
    if (compileError) return this.disqualify(compileError);

    vm.engine.now = tick * TICK_MILLISECONDS;
    vm.mailbox.deliver(entities);
    const error = vm.runTurn();
    const turn: Turn = { actions: vm.mailbox.collect(), logs: [] };
    const { warning } = vm;
    vm.warning = undefined;
    if (!error) return warning && turn.actions.length === 0 ? { ...turn, error: warning } : turn;
    if (error.cause === "budget") this.strikes++;
    const isOut = this.strikes === STRIKES || vm.engine.isExhausted;
    return isOut ? this.disqualify(error) : { ...turn, error };
  }

  private disqualify(error: BotError): Turn {
    this.vm = null;
    return disqualification(error);
  }
}
