/** A bot's QuickJS context. Every call from host to guest is made here. */

import type { QuickJSContext, QuickJSHandle } from "quickjs-emscripten-core";
import type { BotError } from "../model/bots/bot-runner.ts";
import { Budget } from "./budget.ts";
import { diagnose, runawayLine } from "./diagnosis.ts";
import type { GuestConfig } from "./guest/types.ts";
import { INSPECTOR_CODE, runtimeCode, UNDERSCORE_CODE } from "./guest-code.ts";
import { type Log, truncateLine } from "./log.ts";
import { MAILBOX_CELLS, Mailbox } from "./mailbox.ts";
import type { QuickJsEngine } from "./quickjs-engine.ts";
import { compileSource } from "./source.ts";
import { BOT_FILE, positionsIn } from "./source-positions.ts";

const STRICT = { type: "global", strict: true } as const;

/** Freed when memory runs out, to leave room for building the error and its stack. */
const RESERVE_BYTES = 65_536;

export class BotVm {
  readonly mailbox: Mailbox;
  /** Why the source seems unable to give an order. */
  warning?: BotError;
  private readonly budget = new Budget();
  private readonly context: QuickJSContext;
  private readonly guest: Record<"tank" | "turn" | "messageOf" | "stackOf", QuickJSHandle>;
  private code = "";
  private source: QuickJSHandle[] = [];
  private inspector?: { context: QuickJSContext; list: QuickJSHandle };

  constructor(
    readonly engine: QuickJsEngine,
    config: GuestConfig,
    log: Log,
  ) {
    const context = engine.newContext();
    const [buffer, cells] = engine.share(context, MAILBOX_CELLS);
    const print = context.newFunction((text) =>
      log.add(context.getString(text)) ? context.true : context.false,
    );
    const loadUnderscore = context.newFunction(() =>
      this.budget.withSeparateBudget(() =>
        context.evalCode(UNDERSCORE_CODE, "underscore", { type: "global" }),
      ),
    );
    const build = context.evalCode(runtimeCode(config), "arena", STRICT).unwrap();
    const guest = context.callFunction(build, context.undefined, buffer, print, loadUnderscore);
    const part = (name: string) => context.getProp(guest.unwrap(), name);
    this.guest = {
      tank: part("tank"),
      turn: part("turn"),
      messageOf: part("messageOf"),
      stackOf: part("stackOf"),
    };
    this.context = context;
    this.mailbox = new Mailbox(cells);
    const reserve = context.newArrayBuffer(new ArrayBuffer(RESERVE_BYTES));
    engine.onExhausted = () => {
      if (reserve.alive) reserve.dispose();
      this.budget.spendAll();
    };
    engine.runtime.setInterruptHandler(() => this.budget.charge());
  }

  compile(source: string): BotError | undefined {
    const compiled = compileSource(this.context, source);
    if (compiled.error) return compiled.error;
    this.code = compiled.code;
    this.warning = compiled.warning;
    const made = this.context.evalCode(this.code, BOT_FILE, { type: "global" });
    if (made.error) return this.explain(made.error);
    this.source = [made.value];
    return undefined;
  }

  runTurn(): BotError | undefined {
    const { context } = this;
    this.budget.renew();
    const result = context.callFunction(this.guest.turn, context.undefined, this.source);
    const isFailure = result.error || this.engine.isExhausted;
    const error = isFailure ? this.explain(result.error ?? context.undefined) : undefined;
    result.dispose();
    return error;
  }

  /** Uses a separate context with its own step counter, so debugging never changes a bot's budget. */
  fields(): Record<string, string> {
    this.engine.refuel();
    this.inspector ??= this.newInspector();
    const { context, list } = this.inspector;
    this.budget.renew();
    const json = textOf(context, list, this.guest.tank);
    this.engine.isExhausted = false;
    return Object.fromEntries(JSON.parse(json || "[]"));
  }

  private newInspector() {
    const context = this.engine.newContext();
    return { context, list: context.evalCode(INSPECTOR_CODE, "arena", STRICT).unwrap() };
  }

  /** Stringifying a thrown value can run the bot's code, so it is charged to the budget. */
  private explain(thrown: QuickJSHandle): BotError {
    const { context, guest, budget, code } = this;
    const { isExhausted } = this.engine;
    const isStopped = isExhausted || budget.isOverrun;
    if (isStopped) budget.renew();
    const stack = textOf(context, guest.stackOf, thrown);
    if (isExhausted) return { cause: "memory", message: "", line: positionsIn(stack)[0]?.line };
    const message = isStopped ? "" : truncateLine(textOf(context, guest.messageOf, thrown));
    if (this.engine.isExhausted) return { cause: "memory", message: "" };
    if (!isStopped && !budget.isOverrun) return diagnose(code, message, stack);
    return { cause: "budget", message: "", line: runawayLine(code, stack) };
  }
}

/** Empty if the call fails. */
function textOf(context: QuickJSContext, call: QuickJSHandle, value: QuickJSHandle): string {
  const result = context.callFunction(call, context.undefined, value);
  const text = result.error ? "" : context.getString(result.value);
  result.dispose();
  return text;
}
