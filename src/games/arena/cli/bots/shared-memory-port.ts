/**
 * The sandbox's thread and its host take turns to send one message through shared memory. A tick
 * is so short that `postMessage` makes a match about 40% slower (the `arena` benchmark).
 */

import { NOBODY, type Reply, type Request } from "../../model/bots/protocol.ts";

const Cell = { turn: 0, length: 1, running: 2 } as const;
const CELLS = Object.keys(Cell).length;

export const Side = { host: 0, thread: 1 } as const;

/** More than ten bots' sources or logs can fill. Pages that are never written cost nothing. */
const MESSAGE_BYTES = 20_000_000;

/** The other side mostly answers sooner than a sleeping thread can be woken. */
const SPIN_MILLISECONDS = 0.25;
/** Spinning only delays an answer where no core is spare, so each miss doubles the pause. */
const MAX_BACKOFF = 512;

export function createPortMemory(): SharedArrayBuffer {
  const memory = new SharedArrayBuffer(CELLS * Int32Array.BYTES_PER_ELEMENT + MESSAGE_BYTES);
  new Int32Array(memory)[Cell.running] = NOBODY;
  return memory;
}

export class SharedMemoryPort {
  private readonly cells: Int32Array;
  private readonly message: Buffer;
  private readonly otherSide: number;
  private backoff = 1;
  private spinsToSkip = 0;

  constructor(
    memory: SharedArrayBuffer,
    private readonly side: number,
  ) {
    this.cells = new Int32Array(memory, 0, CELLS);
    this.message = Buffer.from(memory, this.cells.byteLength);
    this.otherSide = side === Side.host ? Side.thread : Side.host;
  }

  /** The index of the bot whose code is running. */
  get running(): number {
    return Atomics.load(this.cells, Cell.running);
  }

  setRunning(bot: number): void {
    Atomics.store(this.cells, Cell.running, bot);
  }

  send(message: Request | Reply): void {
    const plain = "entities" in message ? { ...message, entities: [...message.entities] } : message;
    this.cells[Cell.length] = this.message.write(JSON.stringify(plain));
    Atomics.store(this.cells, Cell.turn, this.otherSide);
    Atomics.notify(this.cells, Cell.turn);
  }

  /** Blocks until the other side has sent a message, or until the time is up. */
  receive<Message extends Request | Reply>(milliseconds?: number): Message | undefined {
    if (!this.spin()) Atomics.wait(this.cells, Cell.turn, this.otherSide, milliseconds);
    if (!this.isMyTurn()) return undefined;
    const message = JSON.parse(this.message.toString("utf8", 0, this.cells[Cell.length]));
    if (message.entities) message.entities = new Int32Array(message.entities);
    return message;
  }

  private isMyTurn(): boolean {
    return Atomics.load(this.cells, Cell.turn) === this.side;
  }

  private spin(): boolean {
    if (this.spinsToSkip-- > 0) return false;
    const until = performance.now() + SPIN_MILLISECONDS;
    while (!this.isMyTurn()) {
      if (performance.now() < until) continue;
      this.spinsToSkip = this.backoff;
      this.backoff = Math.min(this.backoff * 2, MAX_BACKOFF);
      return false;
    }
    this.backoff = Math.ceil(this.backoff / 2);
    return true;
  }
}
