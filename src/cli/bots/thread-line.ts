/** Node's line to the bots' worker. One line can serve one match after another. */

import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import {
  type Answer,
  type Line,
  NOBODY,
  type Reply,
  type Request,
} from "../../shared/bots/protocol.ts";
import { PATIENCE, Watchdog } from "../../shared/bots/watchdog.ts";
import { cliText } from "../../shared/text/catalogue.ts";
import { Complaint } from "../complaint.ts";
import { Hatch, newHatchMemory, Side } from "./hatch.ts";

const PULSE_MILLISECONDS = 25;

/** It lies beside this code in the bundle. */
const BUNDLED_THREAD = "bot-thread.js";

interface Thread {
  worker: Worker;
  hatch: Hatch;
  crash?: Error;
}

function processorMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export class ThreadLine implements Line {
  private thread?: Thread;

  constructor(
    private readonly script = new URL(BUNDLED_THREAD, import.meta.url),
    private readonly patience = PATIENCE,
  ) {}

  async ask(request: Request): Promise<Answer> {
    this.thread ??= this.start();
    const { thread } = this;
    thread.hatch.pass(request);
    const reply = thread.hatch.take<Reply>(PULSE_MILLISECONDS) ?? (await this.watch(thread));
    if (reply.kind === "failed") return this.fail(reply.message);
    return reply;
  }

  end(): void {
    void this.thread?.worker.terminate();
    this.thread = undefined;
  }

  private start(): Thread {
    const memory = newHatchMemory();
    const worker = new Worker(this.script, { workerData: memory, execArgv: [] });
    const thread: Thread = { worker, hatch: new Hatch(memory, Side.host) };
    worker.on("error", (error) => {
      thread.crash = error;
    });
    return thread;
  }

  /**
   * Waits for a reply that is slow in coming. A bot is charged only for time in which the process
   * had a processor, so a busy machine or a suspended command blames none.
   */
  private async watch(thread: Thread): Promise<Reply | Answer> {
    const watchdog = new Watchdog(this.patience);
    for (;;) {
      await setImmediate();
      if (thread.crash) return this.fail(thread.crash.message);
      const before = processorMilliseconds();
      const reply = thread.hatch.take<Reply>(PULSE_MILLISECONDS);
      if (reply) return reply;
      const { running } = thread.hatch;
      const used = running === NOBODY ? PULSE_MILLISECONDS : processorMilliseconds() - before;
      if (!watchdog.isStuck(running, Math.min(used, PULSE_MILLISECONDS))) continue;
      if (running === NOBODY) return this.fail(cliText.bots.silent);
      this.end();
      return { kind: "hung", bot: running };
    }
  }

  private fail(cause: string): never {
    this.end();
    throw Complaint.about(cliText.bots.sandbox, cliText.bots.cannotRun(cause));
  }
}
