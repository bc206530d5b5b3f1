/** What this device has heard from the others in the room. Times are milliseconds. */

import { MAX_MEMBERS } from "../../shared/online/relay.ts";
import type { Presence } from "../../shared/online/room-messages.ts";
import { Silence } from "../../shared/online/silence.ts";
import type { Connection } from "./room-view.ts";

/** Presence comes every second, so two have been missed. */
const LOST_AFTER = 2500;
/** To the relay and back. Between two devices it is about twice as long. */
const ROUND_TRIP = { good: 100, fair: 200 };

export class Peers {
  readonly silence = new Silence();
  /** The devices that said goodbye, until they are heard again. */
  private readonly left = new Set<string>();
  private readonly presences = new Map<string, Presence>();

  note(device: string, presence: Presence): void {
    this.silence.hear(device);
    this.left.delete(device);
    this.presences.delete(device);
    this.presences.set(device, presence);
    // Strangers may come and go without end, so drop the one that was heard longest ago.
    const [oldest] = this.presences.keys();
    if (oldest && this.presences.size > 2 * MAX_MEMBERS) this.forget(oldest);
  }

  noteLeaving(device: string): void {
    this.forget(device);
    this.left.add(device);
  }

  hasLeft(device: string): boolean {
    return this.left.has(device);
  }

  presenceOf(device: string): Presence | undefined {
    return this.presences.get(device);
  }

  isHeard(device: string): boolean {
    return this.silence.sinceHeard(device) < LOST_AFTER;
  }

  /** Though this device has listened for long enough. */
  hearsNoneOf(devices: readonly string[]): boolean {
    return devices.every((device) => this.silence.of(device) >= LOST_AFTER);
  }

  /** Members and strangers alike. */
  get present(): [device: string, Presence][] {
    return [...this.presences].filter(([device]) => this.isHeard(device));
  }

  private forget(device: string): void {
    this.presences.delete(device);
    this.silence.forget(device);
  }
}

/** `presence` is missing for a device that is not being heard. */
export function connectionOf(presence: Presence | undefined): Connection {
  if (!presence) return "lost";
  if (presence.isAway) return "away";
  const roundTrip = presence.roundTrip ?? 0;
  return roundTrip <= ROUND_TRIP.good ? "good" : roundTrip <= ROUND_TRIP.fair ? "fair" : "poor";
}
