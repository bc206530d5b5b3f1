/** Node's line to the bots' worker. One line can serve one match after another. */

import { Worker } from "node:worker_threads";
import { CliError } from "../../../../cli/cli-error.ts";
import {
  type Answer,
  type Line,
  NOBODY,
  type Reply,
  type Request,
} from "../../model/bots/protocol.ts";
import { TIMEOUT_SECONDS, Watchdog } from "../../model/bots/watchdog.ts";
import { arenaCliText } from "../../text/index.ts";

const PULSE_MILLISECONDS = 25;

/** It lies beside this code in the bundle. */
const BUNDLED_THREAD = "bot-thread.js";

interface Thread {
  worker: Worker;
  /** One shared cell: the bot whose call is under way. */
  running: Int32Array;
  crash?: Error;
  onReply?: (reply: Reply) => void;
}

function processorMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export class ThreadLine implements Line {
  private thread?: Thread;

  constructor(
    private readonly script = new URL(BUNDLED_THREAD, import.meta.url),
    private readonly patience = TIMEOUT_SECONDS,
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
   * Waits for the reply. A bot is charged only for time in which the process
   * had a processor, so a busy machine or a suspended command blames none.
   */
  private watch(thread: Thread): Promise<Reply | Answer> {
    const watchdog = new Watchdog(this.patience);
    let before = processorMilliseconds();
    let timer: NodeJS.Timeout;
    return new Promise<Reply | Answer>((resolve) => {
      thread.onReply = resolve;
      timer = setInterval(() => {
        if (thread.crash) return resolve({ kind: "failed", message: thread.crash.message });
        const bot = Atomics.load(thread.running, 0);
        const now = processorMilliseconds();
        const used = bot === NOBODY ? PULSE_MILLISECONDS : now - before;
        before = now;
        if (!watchdog.isStuck(bot, Math.min(used, PULSE_MILLISECONDS))) return;
        if (bot === NOBODY) resolve({ kind: "failed", message: arenaCliText.bots.silent });
        else resolve({ kind: "hung", bot });
      }, PULSE_MILLISECONDS);
    }).finally(() => clearInterval(timer));
  }

  private fail(cause: string): never {
    this.end();
    throw CliError.about(arenaCliText.bots.sandbox, arenaCliText.bots.cannotRun(cause));
  }
}
