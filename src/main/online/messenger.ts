/** Sends a room's messages over its link. */

import type { RoomMessage } from "../../shared/online/room-messages.ts";
import { TokenBucket } from "../../shared/online/token-bucket.ts";
import type { Link } from "./link.ts";

/**
 * What one device can make this one send by asking, in bytes. Without it, a flood of requests would
 * push this device over the relay's limits.
 */
const REPLIES = { burst: 140_000, perSecond: 8000, leastCost: 1000 };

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
    for (const [device, allowance] of this.allowances) {
      if (allowance.isFull(now)) this.allowances.delete(device);
    }
  }

  get isConnected(): boolean {
    return this.link.status.value.name === "connected";
  }

  /** A string is a round's packet. */
  broadcast(message: RoomMessage | string): void {
    this.link.broadcast(message);
  }

  send(device: string, message: RoomMessage | string): void {
    const bytes = Math.max(JSON.stringify(message).length, REPLIES.leastCost);
    const allowance = this.allowances.get(device) ?? new TokenBucket(REPLIES, this.now);
    this.allowances.set(device, allowance);
    if (allowance.take(bytes, this.now)) this.link.send(device, message);
  }
}
