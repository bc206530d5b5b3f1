/** What each client address has used of its limits. */

import { TokenBucket } from "../shared/online/token-bucket.ts";
import type { Limits } from "./limits.ts";

export interface AddressUse {
  connections: number;
  readonly connects: TokenBucket;
  /** Failed joins and new rooms. */
  readonly attempts: TokenBucket;
}

export class AddressLimits {
  private readonly uses = new Map<string, AddressUse>();

  constructor(private readonly limits: Limits) {}

  of(address: string): AddressUse {
    const use = this.uses.get(address) ?? {
      connections: 0,
      connects: new TokenBucket(this.limits.connectsPerAddress, performance.now()),
      attempts: new TokenBucket(this.limits.attemptsPerAddress, performance.now()),
    };
    this.uses.set(address, use);
    return use;
  }

  mayConnect({ connections, connects }: AddressUse): boolean {
    return connections < this.limits.connectionsPerAddress && connects.take(1, performance.now());
  }

  forgetIdle(): void {
    const now = performance.now();
    for (const [address, { connections, connects, attempts }] of this.uses) {
      if (connections === 0 && connects.isFull(now) && attempts.isFull(now)) {
        this.uses.delete(address);
      }
    }
  }
}
