/**
 * Shared memory through which the bots' thread and its host take turns to pass one message. A
 * tick is so short that posting its messages, and waking an event loop for each, would double it.
 */

import { NOBODY, type Reply, type Request } from "../../shared/bots/protocol.ts";

const Cell = { holder: 0, length: 1, running: 2 } as const;
const CELLS = Object.keys(Cell).length;

export const Side = { host: 0, thread: 1 } as const;

/** More than ten bots' sources or logs can fill. Pages that are never written cost nothing. */
const MESSAGE_BYTES = 20_000_000;

/** The other side mostly answers sooner than a sleeping thread can be woken. */
const SPIN_MILLISECONDS = 0.25;
/** Spinning only delays an answer where no core is spare, so each miss doubles a rest from it. */
const LONGEST_REST = 512;

export function newHatchMemory(): SharedArrayBuffer {
  const memory = new SharedArrayBuffer(CELLS * Int32Array.BYTES_PER_ELEMENT + MESSAGE_BYTES);
  new Int32Array(memory)[Cell.running] = NOBODY;
  return memory;
}

export class Hatch {
  private readonly cells: Int32Array;
  private readonly message: Buffer;
  private readonly otherSide: number;
  private rest = 1;
  private restLeft = 0;

  constructor(
    memory: SharedArrayBuffer,
    private readonly side: number,
  ) {
    this.cells = new Int32Array(memory, 0, CELLS);
    this.message = Buffer.from(memory, this.cells.byteLength);
    this.otherSide = side === Side.host ? Side.thread : Side.host;
  }

  /** The bot last announced. */
  get running(): number {
    return Atomics.load(this.cells, Cell.running);
  }

  announce(bot: number): void {
    Atomics.store(this.cells, Cell.running, bot);
  }

  pass(message: Request | Reply): void {
    const plain = "entities" in message ? { ...message, entities: [...message.entities] } : message;
    this.cells[Cell.length] = this.message.write(JSON.stringify(plain));
    Atomics.store(this.cells, Cell.holder, this.otherSide);
    Atomics.notify(this.cells, Cell.holder);
  }

  /** Blocks until the other side has passed a message, or until the time is up. */
  take<Message extends Request | Reply>(milliseconds?: number): Message | undefined {
    if (!this.spin()) Atomics.wait(this.cells, Cell.holder, this.otherSide, milliseconds);
    if (!this.isHeld()) return undefined;
    const message = JSON.parse(this.message.toString("utf8", 0, this.cells[Cell.length]));
    if (message.entities) message.entities = new Int32Array(message.entities);
    return message;
  }

  private isHeld(): boolean {
    return Atomics.load(this.cells, Cell.holder) === this.side;
  }

  private spin(): boolean {
    if (this.restLeft-- > 0) return false;
    const until = performance.now() + SPIN_MILLISECONDS;
    while (!this.isHeld()) {
      if (performance.now() < until) continue;
      this.restLeft = this.rest;
      this.rest = Math.min(this.rest * 2, LONGEST_REST);
      return false;
    }
    this.rest = Math.ceil(this.rest / 2);
    return true;
  }
}
