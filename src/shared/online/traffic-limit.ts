/** How much one device may send, through the relay or straight to another device. */

import { TokenBucket } from "./token-bucket.ts";

/** A device peaks at about 120 a second, and a stalled network can deliver many seconds at once. */
const MESSAGE_RATE = { perSecond: 250, burst: 1500 };
/** A host may send the largest round, 128 kB, to each of 11 devices. */
const BYTE_RATE = { perSecond: 200_000, burst: 2_000_000 };
/** Of messages that are dropped for being over either rate. */
const DROP_RATE = { perSecond: 25, burst: 250 };

export class TrafficLimit {
  private readonly messages: TokenBucket;
  private readonly bytes: TokenBucket;
  private readonly drops: TokenBucket;

  constructor(now: number) {
    this.messages = new TokenBucket(MESSAGE_RATE, now);
    this.bytes = new TokenBucket(BYTE_RATE, now);
    this.drops = new TokenBucket(DROP_RATE, now);
  }

  /** A device that is a little over loses messages, which it resends. A flood gets it cut off. */
  judge(bytes: number, now: number): "pass" | "drop" | "flood" {
    if (this.messages.take(1, now) && this.bytes.take(bytes, now)) return "pass";
    return this.drops.take(1, now) ? "drop" : "flood";
  }
}
