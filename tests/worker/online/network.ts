/** A seeded network on a virtual clock. Times are milliseconds. */

import { chance, createRandom, fraction } from "../../../src/worker/core/random.ts";

export interface Conditions {
  roundTrip: number;
  /** Each message's delay varies by up to this much, either way. */
  jitter?: number;
  loss?: number;
  duplication?: number;
  /**
   * As TCP through a relay: a lost message comes late, and holds up all behind it. The sender
   * learns of the loss from the next message's acknowledgement, on a leg of half the round trip.
   */
  isStream?: boolean;
}

/** How long after a lost message the next one is sent, as a rule. */
const NEXT_MESSAGE = 50;

export class Network<Payload> {
  now = 0;
  /** Pairs that cannot reach each other, as "from to". */
  readonly cuts = new Set<string>();
  private readonly random;
  private inFlight: { at: number; from: string; to: string; payload: Payload }[] = [];
  private readonly lastArrival = new Map<string, number>();

  constructor(
    public conditions: Conditions,
    seed: number,
  ) {
    this.random = createRandom(seed);
  }

  send(from: string, to: string, payload: Payload): void {
    const { roundTrip, jitter = 0, loss = 0, duplication = 0, isStream } = this.conditions;
    const route = `${from} ${to}`;
    const copies = chance(this.random, duplication) ? 2 : 1;
    for (let copy = 0; copy < copies && !this.cuts.has(route); copy++) {
      let at = this.now + Math.max(roundTrip / 2 + (2 * fraction(this.random) - 1) * jitter, 0);
      const isLost = chance(this.random, loss);
      if (isLost && !isStream) continue;
      if (isLost) at += NEXT_MESSAGE + roundTrip / 2;
      if (isStream) at = Math.max(at, this.lastArrival.get(route) ?? 0);
      this.lastArrival.set(route, at);
      this.inFlight.push({ at, from, to, payload });
    }
  }

  /** Takes what has reached a device, in order of arrival. */
  receive(device: string) {
    const hasArrived = ({ at, to }: { at: number; to: string }) => to === device && at <= this.now;
    const arrived = this.inFlight.filter(hasArrived).sort((one, other) => one.at - other.at);
    if (arrived.length > 0) this.inFlight = this.inFlight.filter((one) => !hasArrived(one));
    return arrived;
  }

  /** Cuts these devices off from all others, both ways. */
  split(side: readonly string[], all: readonly string[]): void {
    for (const one of side) {
      for (const other of all.filter((device) => !side.includes(device)))
        this.cuts.add(`${one} ${other}`).add(`${other} ${one}`);
    }
  }
}
