/** The channel to the sandbox's worker in Node. It can be reused for many matches. */

import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { CliError } from "../../../../cli/cli-error.ts";
import {
  type Answer,
  NOBODY,
  type Reply,
  type Request,
  type SandboxChannel,
} from "../../model/bots/protocol.ts";
import { TIMEOUT_MILLISECONDS, Watchdog } from "../../model/bots/watchdog.ts";
import { arenaCliText } from "../text.ts";
import { createPortMemory, SharedMemoryPort, Side } from "./shared-memory-port.ts";

const POLL_MILLISECONDS = 25;

/** Relative to the built bundle. */
const BUNDLED_THREAD = "bot-thread.js";

interface Thread {
  worker: Worker;
  port: SharedMemoryPort;
  crash?: Error;
}

function processorMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export class ThreadChannel implements SandboxChannel {
  private thread?: Thread;

  constructor(
    private readonly script = new URL(BUNDLED_THREAD, import.meta.url),
    private readonly timeouts = TIMEOUT_MILLISECONDS,
  ) {}

  async ask(request: Request): Promise<Answer> {
    this.thread ??= this.start();
    const { thread } = this;
    thread.port.send(request);
    const reply = thread.port.receive<Reply>(POLL_MILLISECONDS) ?? (await this.watch(thread));
    if (reply.kind === "failed") return this.fail(reply.message);
    return reply;
  }

  end(): void {
    void this.thread?.worker.terminate();
    this.thread = undefined;
  }

  private start(): Thread {
    const memory = createPortMemory();
    const worker = new Worker(this.script, { workerData: memory, execArgv: [] });
    const thread: Thread = { worker, port: new SharedMemoryPort(memory, Side.host) };
    worker.on("error", (error) => {
      thread.crash = error;
    });
    return thread;
  }

  /**
   * Waits for a slow reply. Only CPU time counts toward a bot's timeout, so a busy machine or a
   * suspended process disqualifies none.
   */
  private async watch(thread: Thread): Promise<Reply | Answer> {
    const watchdog = new Watchdog(this.timeouts);
    for (;;) {
      await setImmediate();
      if (thread.crash) return this.fail(thread.crash.message);
      const before = processorMilliseconds();
      const reply = thread.port.receive<Reply>(POLL_MILLISECONDS);
      if (reply) return reply;
      const { running } = thread.port;
      const used = running === NOBODY ? POLL_MILLISECONDS : processorMilliseconds() - before;
      if (!watchdog.isStuck(running, Math.min(used, POLL_MILLISECONDS))) continue;
      if (running === NOBODY) return this.fail(arenaCliText.bots.silent);
      this.end();
      return { kind: "hung", bot: running };
    }
  }

  private fail(cause: string): never {
    this.end();
    throw CliError.about(arenaCliText.bots.sandbox, arenaCliText.bots.cannotRun(cause));
  }
}
