/** A bot's code inside its engine: every call across the boundary is made here. */

import type { QuickJSContext, QuickJSHandle } from "quickjs-emscripten-core";
import type { BotError } from "../model/bots/troupe.ts";
import { Budget } from "./budget.ts";
import { diagnose, runawayLine } from "./diagnosis.ts";
import type { Engine } from "./engine.ts";
import type { Facts } from "./guest/types.ts";
import { INSPECTOR_CODE, UNDERSCORE_CODE, worldCode } from "./guest-code.ts";
import { type Log, shortened } from "./log.ts";
import { MAILBOX_CELLS, Mailbox } from "./mailbox.ts";
import { BOT_FILE, placesIn } from "./places.ts";
import { compileSource } from "./source.ts";

const STRICT = { type: "global", strict: true } as const;

/** Set free when the memory is full, so that there is room for an error and its line. */
const RESERVE_BYTES = 65_536;

export class Mind {
  readonly mailbox: Mailbox;
  /** Why the source seems unable to give an order. */
  warning?: BotError;
  private readonly budget = new Budget();
  private readonly context: QuickJSContext;
  private readonly world: Record<"tank" | "turn" | "messageOf" | "stackOf", QuickJSHandle>;
  private code = "";
  private source: QuickJSHandle[] = [];
  private inspector?: { context: QuickJSContext; list: QuickJSHandle };

  constructor(
    readonly engine: Engine,
    facts: Facts,
    log: Log,
  ) {
    const context = engine.newContext();
    const [buffer, cells] = engine.share(context, MAILBOX_CELLS);
    const print = context.newFunction((text) =>
      log.add(context.getString(text)) ? context.true : context.false,
    );
    const loadUnderscore = context.newFunction(() =>
      this.budget.aside(() => context.evalCode(UNDERSCORE_CODE, "underscore", { type: "global" })),
    );
    const build = context.evalCode(worldCode(facts), "arena", STRICT).unwrap();
    const world = context.callFunction(build, context.undefined, buffer, print, loadUnderscore);
    const part = (name: string) => context.getProp(world.unwrap(), name);
    this.world = {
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

  learn(source: string): BotError | undefined {
    const compiled = compileSource(this.context, source);
    if (compiled.error) return compiled.error;
    this.code = compiled.code;
    this.warning = compiled.warning;
    const made = this.context.evalCode(this.code, BOT_FILE, { type: "global" });
    if (made.error) return this.explain(made.error);
    this.source = [made.value];
    return undefined;
  }

  think(): BotError | undefined {
    const { context } = this;
    this.budget.renew();
    const result = context.callFunction(this.world.turn, context.undefined, this.source);
    const isFailure = result.error || this.engine.isExhausted;
    const error = isFailure ? this.explain(result.error ?? context.undefined) : undefined;
    result.dispose();
    return error;
  }

  /** In a context of its own, whose steps are counted apart, so a bot is stopped where it would be. */
  fields(): Record<string, string> {
    this.engine.refuel();
    this.inspector ??= this.newInspector();
    const { context, list } = this.inspector;
    this.budget.renew();
    const json = textOf(context, list, this.world.tank);
    this.engine.isExhausted = false;
    return Object.fromEntries(JSON.parse(json || "[]"));
  }

  private newInspector() {
    const context = this.engine.newContext();
    return { context, list: context.evalCode(INSPECTOR_CODE, "arena", STRICT).unwrap() };
  }

  /** Putting a thrown value into words can run the bot's code, which is charged like the rest. */
  private explain(thrown: QuickJSHandle): BotError {
    const { context, world, budget, code } = this;
    const { isExhausted } = this.engine;
    const isStopped = isExhausted || budget.isOverrun;
    if (isStopped) budget.renew();
    const stack = textOf(context, world.stackOf, thrown);
    if (isExhausted) return { cause: "memory", message: "", line: placesIn(stack)[0]?.line };
    const message = isStopped ? "" : shortened(textOf(context, world.messageOf, thrown));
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
