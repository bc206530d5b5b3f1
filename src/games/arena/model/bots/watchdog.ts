/**
 * Decides whether a worker that has not answered is stuck, and whose fault that is. It has no
 * clock: its host reports only the time in which the worker was free to run.
 */

import { NOBODY } from "./protocol.ts";

/** In milliseconds. */
export interface Patience {
  /** With one call of one bot. */
  bot: number;
  /** With the worker's own work, which may include a download. */
  worker: number;
}

/**
 * Fuel stops a hung bot after the same work on every device, in a few seconds. The watchdog is the
 * last resort behind it, and waits so long that a slow or busy device does not set it off.
 */
export const TIMEOUT_SECONDS: Patience = { bot: 120_000, worker: 60_000 };

/** It watches one request, in which each bot is called at most once. */
export class Watchdog {
  private suspect = NOBODY;
  private waited = 0;

  constructor(private readonly patience: Patience) {}

  /** `running` was the last to be announced. Time in which it changed is not held against it. */
  isStuck(running: number, milliseconds: number): boolean {
    this.waited = running === this.suspect ? this.waited + milliseconds : 0;
    this.suspect = running;
    return this.waited >= (running === NOBODY ? this.patience.worker : this.patience.bot);
  }
}
