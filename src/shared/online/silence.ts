/**
 * How long each other device has gone unheard, in milliseconds. Time does not count while this
 * device could not have heard it, so a phone that was locked or offline blames nobody.
 */

/** A longer gap between updates means that this device was asleep. */
const LONGEST_GAP = 2000;

export class Silence {
  private readonly heardAt = new Map<string, number>();
  private now = Number.NEGATIVE_INFINITY;
  private listeningSince = 0;

  update(now: number, isConnected: boolean): void {
    if (!isConnected || now - this.now > LONGEST_GAP) this.listeningSince = now;
    this.now = now;
  }

  /** For how long this device has been able to hear the others. */
  get listeningTime(): number {
    return this.now - this.listeningSince;
  }

  hear(device: string): void {
    this.heardAt.set(device, this.now);
  }

  /** For a device that is known to have gone. */
  forget(device: string): void {
    this.heardAt.delete(device);
  }

  of(device: string): number {
    return Math.min(this.sinceHeard(device), this.listeningTime);
  }

  /** Whether or not this device was listening. Infinite for one that was never heard. */
  sinceHeard(device: string): number {
    return this.now - (this.heardAt.get(device) ?? Number.NEGATIVE_INFINITY);
  }
}
