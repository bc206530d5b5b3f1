/** A rate limit that allows bursts. Times are in milliseconds, from any steady clock. */

export interface Rate {
  perSecond: number;
  burst: number;
}

export class TokenBucket {
  private tokens: number;

  constructor(
    private readonly rate: Rate,
    private filledAt: number,
  ) {
    this.tokens = rate.burst;
  }

  has(amount: number, now: number): boolean {
    const earned = ((now - this.filledAt) / 1000) * this.rate.perSecond;
    this.tokens = Math.min(this.rate.burst, this.tokens + earned);
    this.filledAt = now;
    return this.tokens >= amount;
  }

  /** Takes nothing unless it has enough. */
  take(amount: number, now: number): boolean {
    if (!this.has(amount, now)) return false;
    this.tokens -= amount;
    return true;
  }

  isFull(now: number): boolean {
    return this.has(this.rate.burst, now);
  }
}
