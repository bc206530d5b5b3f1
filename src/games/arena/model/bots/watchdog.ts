/**
 * Detects a stuck worker. It reads no clock: the host reports only the time in which the worker
 * could run.
 */

import { NOBODY } from "./protocol.ts";

/** In milliseconds. */
export interface Timeouts {
  /** For one bot's turn. */
  bot: number;
  /** For the worker's own work, which may include a download. */
  worker: number;
}

/**
 * Fuel metering stops a hung bot first, and deterministically. These are a last resort, long enough
 * that a slow or busy device never reaches them.
 */
export const TIMEOUT_MILLISECONDS: Timeouts = { bot: 120_000, worker: 60_000 };

/** Covers one request, in which each bot runs at most once. */
export class Watchdog {
  private suspect = NOBODY;
  private waited = 0;

  constructor(private readonly timeouts: Timeouts) {}

  /** `running` is the bot that the worker last reported. The count restarts when it changes. */
  isStuck(running: number, milliseconds: number): boolean {
    this.waited = running === this.suspect ? this.waited + milliseconds : 0;
    this.suspect = running;
    return this.waited >= (running === NOBODY ? this.timeouts.worker : this.timeouts.bot);
  }
}
