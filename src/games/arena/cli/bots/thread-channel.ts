/** The channel to the sandbox's worker in Node. It can be reused for many matches. */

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
import { arenaCliText } from "../../text/index.ts";

const POLL_MILLISECONDS = 25;

/** Relative to the built bundle. */
const BUNDLED_THREAD = "bot-thread.js";

interface Thread {
  worker: Worker;
  /** Shared memory holding the index of the running bot. */
  running: Int32Array;
  crash?: Error;
  onReply?: (reply: Reply) => void;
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
    this.thread.worker.postMessage(request);
    const reply = await this.watch(this.thread);
    if (reply.kind === "failed") return this.fail(reply.message);
    if (reply.kind === "hung") this.end();
    return reply;
  }

  end(): void {
    void this.thread?.worker.terminate();
    this.thread = undefined;
  }

  private start(): Thread {
    const running = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)).fill(
      NOBODY,
    );
    const worker = new Worker(this.script, { workerData: running, execArgv: [] });
    const thread: Thread = { worker, running };
    worker.on("message", (reply) => thread.onReply?.(reply));
    worker.on("error", (error) => {
      thread.crash = error;
    });
    return thread;
  }

  /**
   * Waits for the reply. Only CPU time counts toward a bot's timeout, so a busy machine or a
   * suspended process disqualifies none.
   */
  private watch(thread: Thread): Promise<Reply | Answer> {
    const watchdog = new Watchdog(this.timeouts);
    let before = processorMilliseconds();
    let timer: NodeJS.Timeout;
    return new Promise<Reply | Answer>((resolve) => {
      thread.onReply = resolve;
      timer = setInterval(() => {
        if (thread.crash) return resolve({ kind: "failed", message: thread.crash.message });
        const bot = Atomics.load(thread.running, 0);
        const now = processorMilliseconds();
        const used = bot === NOBODY ? POLL_MILLISECONDS : now - before;
        before = now;
        if (!watchdog.isStuck(bot, Math.min(used, POLL_MILLISECONDS))) return;
        if (bot === NOBODY) resolve({ kind: "failed", message: arenaCliText.bots.silent });
        else resolve({ kind: "hung", bot });
      }, POLL_MILLISECONDS);
    }).finally(() => clearInterval(timer));
  }

  private fail(cause: string): never {
    this.end();
    throw CliError.about(arenaCliText.bots.sandbox, arenaCliText.bots.cannotRun(cause));
  }
}
