/**
 * The cells that the bots' thread shares with its host. Both wait on these and then take their
 * messages at once, which spares each tick two turns of an event loop.
 */

import type { MessagePort } from "node:worker_threads";

/** Counts of requests and of replies, and the bot last announced. */
export const Signal = { asked: 0, answered: 1, running: 2 } as const;

export interface Link {
  signals: Int32Array;
  port: MessagePort;
}

export function newSignals(): Int32Array {
  const bytes = Object.keys(Signal).length * Int32Array.BYTES_PER_ELEMENT;
  return new Int32Array(new SharedArrayBuffer(bytes));
}

export function raise(signals: Int32Array, signal: number): void {
  Atomics.add(signals, signal, 1);
  Atomics.notify(signals, signal);
}

/** Whether the count moved on from `seen` in time. */
export function awaitRise(
  signals: Int32Array,
  signal: number,
  seen: number,
  milliseconds?: number,
): boolean {
  Atomics.wait(signals, signal, seen, milliseconds);
  return Atomics.load(signals, signal) !== seen;
}
