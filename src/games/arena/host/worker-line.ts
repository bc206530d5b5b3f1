/** The browser's line to the bots' worker, which is downloaded and started when first asked. */

import { Failure } from "../../../main/failure.ts";
import {
  type Answer,
  type Line,
  NOBODY,
  type Reply,
  type Request,
} from "../model/bots/protocol.ts";
import { TIMEOUT_SECONDS, Watchdog } from "../model/bots/watchdog.ts";

/**
 * Time is counted in pulses and not read from a clock. A device that sleeps, or is too busy to
 * run the worker, delays the pulses too, and so no bot is blamed for it.
 */
const PULSE_MILLISECONDS = 100;

interface Waiting {
  watchdog: Watchdog;
  resolve(answer: Answer): void;
  reject(failure: Failure): void;
}

export class WorkerLine implements Line {
  private worker?: Worker;
  private pulse?: ReturnType<typeof setInterval>;
  private waiting?: Waiting;
  private running = NOBODY;
  private isEnded = false;

  ask(request: Request): Promise<Answer> {
    return new Promise((resolve, reject) => {
      if (this.isEnded) return;
      this.waiting = { watchdog: new Watchdog(TIMEOUT_SECONDS), resolve, reject };
      this.running = NOBODY;
      try {
        this.worker ??= this.start();
        this.worker.postMessage(request);
      } catch (error) {
        this.fail(error);
      }
    });
  }

  /** Whoever ends the line has left, so a request in flight is never answered. */
  end(): void {
    this.isEnded = true;
    this.waiting = undefined;
    this.stop();
  }

  private start(): Worker {
    const worker = new Worker(new URL("../sandbox/entry.ts", import.meta.url), {
      type: "module",
    });
    worker.onmessage = ({ data }) => this.hear(data);
    worker.onerror = (event) => this.fail(event);
    this.pulse = setInterval(() => this.countPulse(), PULSE_MILLISECONDS);
    return worker;
  }

  private stop(): void {
    clearInterval(this.pulse);
    if (!this.worker) return;
    this.worker.onmessage = this.worker.onerror = null;
    this.worker.terminate();
    this.worker = undefined;
  }

  private hear(message: Reply | number): void {
    if (typeof message === "number") this.running = message;
    else if (message.kind === "failed") this.fail(new Error(message.message));
    else this.settle(message);
  }

  /** A hidden page's worker may be frozen along with it, so that time does not count. */
  private countPulse(): void {
    if (document.hidden) return;
    if (!this.waiting?.watchdog.isStuck(this.running, PULSE_MILLISECONDS)) return;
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
