/** Sends a room's messages over its link, and limits what one device can cost this one. */

import type { RoomMessage } from "../../shared/online/room-messages.ts";
import { type Rate, TokenBucket } from "../../shared/online/token-bucket.ts";
import type { Link } from "./link.ts";

/**
 * What one device can make this one send by asking, in bytes. Without it, a flood of requests would
 * push this device over the relay's limits.
 */
const REPLIES = { burst: 140_000, perSecond: 8000, leastCost: 1000 };

/** What is read from one device. It is about three times what an honest one sends. */
const RECEIVED = {
  packets: { perSecond: 100, burst: 200 },
  messages: { perSecond: 20, burst: 60 },
};

export class Messenger {
  private now = 0;
  private readonly allowances = new Map<string, TokenBucket>();

  constructor(
    readonly link: Link,
    /** Empty until the relay has said. */
    public self: string,
  ) {}

  update(now: number): void {
    this.now = now;
    const status = this.link.status.value;
    if (status.name === "connected") this.self = status.self;
    for (const [key, allowance] of this.allowances) {
      if (allowance.isFull(now)) this.allowances.delete(key);
    }
  }

  get isConnected(): boolean {
    return this.link.status.value.name === "connected";
  }

  /** False for a device that is flooding. */
  admits(device: string, kind: keyof typeof RECEIVED): boolean {
    return this.spend(`${kind} ${device}`, RECEIVED[kind], 1);
  }

  /** A string is a round's packet. */
  broadcast(message: RoomMessage | string): void {
    this.link.broadcast(message);
  }

  send(device: string, message: RoomMessage | string): void {
    const bytes = Math.max(JSON.stringify(message).length, REPLIES.leastCost);
    if (this.spend(`replies ${device}`, REPLIES, bytes)) this.link.send(device, message);
  }

  private spend(key: string, rate: Rate, amount: number): boolean {
    const allowance = this.allowances.get(key) ?? new TokenBucket(rate, this.now);
    this.allowances.set(key, allowance);
    return allowance.take(amount, this.now);
  }
}
