/**
 * The one worker, behind Comlink. Comlink's calls never settle when a worker fails to load, throws
 * at start or hangs, so each call here also has a handshake, an error listener and a time limit.
 */

import { type Remote, wrap } from "comlink";
import { Failure } from "../failure.ts";
import type { Simulation } from "./api.ts";

/** Seconds. Opening may download a game's rules or re-run hours of replay. */
export const TIMEOUT_SECONDS = { brief: 5, long: 60 } as const;

export type Ask<Answer> = (simulation: Remote<Simulation>) => Answer;

interface PendingCall {
  secondsLeft: number;
  reject(failure: Failure): void;
}

/** Caches method proxies: Comlink creates one, with a finalizer, on every property access. */
function cacheMethods(remote: Remote<Simulation>): Remote<Simulation> {
  const methods: Record<PropertyKey, unknown> = {};
  return new Proxy(remote, { get: (_, name) => (methods[name] ??= Reflect.get(remote, name)) });
}

export class SimulationClient {
  private readonly worker = new Worker(new URL("../../worker/entry.ts", import.meta.url), {
    type: "module",
  });
  private readonly remote = cacheMethods(wrap<Simulation>(this.worker));
  private readonly waiting = new Set<PendingCall>();
  private readonly watchdog = setInterval(() => this.countSecond(), 1000);
  private readonly ready = new Promise((resolve) => {
    this.worker.addEventListener("message", resolve, { once: true });
  });
  private reruns = 0;
  failure: Failure | null = null;

  constructor() {
    this.worker.addEventListener("error", (event) => this.fail(event));
  }

  call<Answer>(ask: Ask<Answer>, seconds: number = TIMEOUT_SECONDS.long): Promise<Awaited<Answer>> {
    if (this.failure) return Promise.reject(this.failure);
    return new Promise((resolve, reject) => {
      const call = { secondsLeft: seconds, reject };
      this.waiting.add(call);
      this.ready
        .then(async () => resolve(await ask(this.remote)))
        .catch((error) => this.fail(error))
        .finally(() => this.waiting.delete(call));
    });
  }

  /** For a re-run of a replay, which may take minutes and which `cancelReruns` can end. */
  async rerun<Answer>(ask: Ask<Answer>): Promise<Awaited<Answer>> {
    this.reruns++;
    return await this.call(ask).finally(() => this.reruns--);
  }

  /** The worker cannot be interrupted, so it is ended, and the next call starts another. */
  cancelReruns(): void {
    if (this.reruns > 0) this.stop(new Error("The replay was left while it was being checked"));
  }

  /** A hidden page's worker may be frozen along with it, so that time does not count. */
  private countSecond(): void {
    if (document.hidden) return;
    for (const call of this.waiting) {
      if (--call.secondsLeft < 0) this.fail(new Error("The simulation stopped answering"));
    }
  }

  /** A worker that has thrown may be mid-tick, so it is never reused. */
  private fail(cause: unknown): void {
    if (!this.failure) console.error(cause);
    this.stop(cause);
  }

  private stop(cause: unknown): void {
    if (this.failure) return;
    this.failure = new Failure({ kind: "simulation" }, { cause });
    this.worker.terminate();
    clearInterval(this.watchdog);
    for (const call of this.waiting) call.reject(this.failure);
  }
}

let current: SimulationClient | undefined;

/** The running worker, or a new one if it has failed. */
export function simulation(): SimulationClient {
  if (!current || current.failure) current = new SimulationClient();
  return current;
}

/** Frees the worker from a replay that nobody is waiting for any more. */
export function cancelReruns(): void {
  current?.cancelReruns();
}
