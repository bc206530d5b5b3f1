/** The channel to the sandbox's worker in a browser. The worker starts on the first request. */

import { Failure } from "../../../main/failure.ts";
import {
  type Answer,
  NOBODY,
  type Reply,
  type Request,
  type SandboxChannel,
} from "../model/bots/protocol.ts";
import { TIMEOUT_MILLISECONDS, Watchdog } from "../model/bots/watchdog.ts";

/**
 * Timeouts count timer callbacks, not clock time. A sleeping or overloaded device delays the
 * callbacks too, so no bot is disqualified for it.
 */
const POLL_MILLISECONDS = 100;

interface Waiting {
  watchdog: Watchdog;
  resolve(answer: Answer): void;
  reject(failure: Failure): void;
}

export class WorkerChannel implements SandboxChannel {
  private worker?: Worker;
  private pollTimer?: ReturnType<typeof setInterval>;
  private waiting?: Waiting;
  private running = NOBODY;
  private isEnded = false;

  ask(request: Request): Promise<Answer> {
    return new Promise((resolve, reject) => {
      if (this.isEnded) return;
      this.waiting = { watchdog: new Watchdog(TIMEOUT_MILLISECONDS), resolve, reject };
      this.running = NOBODY;
      try {
        this.worker ??= this.start();
        this.worker.postMessage(request);
      } catch (error) {
        this.fail(error);
      }
    });
  }

  /** A pending request is never settled. */
  end(): void {
    this.isEnded = true;
    this.waiting = undefined;
    this.stop();
  }

  private start(): Worker {
    const worker = new Worker(new URL("../sandbox/entry.ts", import.meta.url), {
      type: "module",
    });
    worker.onmessage = ({ data }) => this.onMessage(data);
    worker.onerror = (event) => this.fail(event);
    this.pollTimer = setInterval(() => this.poll(), POLL_MILLISECONDS);
    return worker;
  }

  private stop(): void {
    clearInterval(this.pollTimer);
    if (!this.worker) return;
    this.worker.onmessage = this.worker.onerror = null;
    this.worker.terminate();
    this.worker = undefined;
  }

  private onMessage(message: Reply | number): void {
    if (typeof message === "number") this.running = message;
    else if (message.kind === "failed") this.fail(new Error(message.message));
    else this.settle(message);
  }

  /** A hidden page's worker may be frozen along with it, so that time does not count. */
  private poll(): void {
    if (document.hidden) return;
    if (!this.waiting?.watchdog.isStuck(this.running, POLL_MILLISECONDS)) return;
    this.stop();
    if (this.running === NOBODY) this.fail(new Error("The sandbox stopped answering"));
    else this.settle({ kind: "hung", bot: this.running });
  }

  private settle(answer: Answer): void {
    this.waiting?.resolve(answer);
    this.waiting = undefined;
  }

  private fail(cause: unknown): void {
    console.error(cause);
    this.stop();
    this.waiting?.reject(new Failure({ kind: "sandbox" }, { cause }));
    this.waiting = undefined;
  }
}
