/** Sends a room's messages over its link. */

import type { RoomMessage } from "../../shared/online/room-messages.ts";
import type { Link } from "./link.ts";

/**
 * What one device can make this one send by asking, in bytes. Without it, a flood of requests would
 * push this device over the relay's limits.
 */
const REPLIES = { burst: 140_000, perSecond: 8000, leastCost: 1000 };

export class Messenger {
  private now = 0;
  /** By device: when its allowance will be whole again. */
  private readonly refilledAt = new Map<string, number>();

  constructor(
    readonly link: Link,
    /** Empty until the relay has said. */
    public self: string,
  ) {}

  update(now: number): void {
    this.now = now;
    const status = this.link.status.value;
    if (status.name === "connected") this.self = status.self;
    for (const [device, time] of this.refilledAt) if (time < now) this.refilledAt.delete(device);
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
    const debt = (this.refilledAt.get(device) ?? this.now) - this.now;
    const owed = Math.max(debt, 0) + (1000 * bytes) / REPLIES.perSecond;
    if (owed > (1000 * REPLIES.burst) / REPLIES.perSecond) return;
    this.refilledAt.set(device, this.now + owed);
    this.link.send(device, message);
  }
}
