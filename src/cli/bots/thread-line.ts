/** Node's line to the bots' worker. One line can serve one match after another. */

import { setImmediate } from "node:timers/promises";
import { MessageChannel, receiveMessageOnPort, Worker } from "node:worker_threads";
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
import { awaitRise, type Link, newSignals, raise, Signal } from "./signals.ts";

const PULSE_MILLISECONDS = 25;

/** It lies beside this code in the bundle. */
const BUNDLED_THREAD = "bot-thread.js";

interface Thread extends Link {
  worker: Worker;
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
    const { signals, port } = thread;
    const seen = Atomics.load(signals, Signal.answered);
    port.postMessage(request);
    raise(signals, Signal.asked);
    if (!awaitRise(signals, Signal.answered, seen, PULSE_MILLISECONDS)) {
      const bot = await this.watch(thread, seen);
      if (bot !== NOBODY) return { kind: "hung", bot };
    }
    const reply: Reply = receiveMessageOnPort(port)?.message;
    return reply.kind === "failed" ? this.fail(reply.message) : reply;
  }

  end(): void {
    void this.thread?.worker.terminate();
    this.thread?.port.close();
    this.thread = undefined;
  }

  private start(): Thread {
    const { port1: port, port2 } = new MessageChannel();
    const signals = newSignals();
    signals[Signal.running] = NOBODY;
    const workerData: Link = { signals, port: port2 };
    const worker = new Worker(this.script, { workerData, transferList: [port2], execArgv: [] });
    const thread: Thread = { worker, signals, port };
    worker.on("error", (error) => {
      thread.crash = error;
    });
    return thread;
  }

  /**
   * Waits for a reply that is slow in coming, and gives the bot that hung, or NOBODY. A bot is
   * charged only for time in which the process had a processor, so a busy machine blames none.
   */
  private async watch(thread: Thread, seen: number): Promise<number> {
    const watchdog = new Watchdog(this.patience);
    for (;;) {
      await setImmediate();
      if (thread.crash) return this.fail(thread.crash.message);
      const before = processorMilliseconds();
      if (awaitRise(thread.signals, Signal.answered, seen, PULSE_MILLISECONDS)) return NOBODY;
      const running = Atomics.load(thread.signals, Signal.running);
      const used = running === NOBODY ? PULSE_MILLISECONDS : processorMilliseconds() - before;
      if (!watchdog.isStuck(running, Math.min(used, PULSE_MILLISECONDS))) continue;
      if (running === NOBODY) return this.fail(cliText.bots.silent);
      this.end();
      return running;
    }
  }

  private fail(cause: string): never {
    this.end();
    throw Complaint.about(cliText.bots.sandbox, cliText.bots.cannotRun(cause));
  }
}
