/** A device's connection to the others in a room. Messages may be lost, repeated or reordered. */

import type { RelayRefusal } from "../../shared/online/relay.ts";
import type { Observable } from "../observable.ts";

/** "no-relay" is a site that has none. */
export type LinkRefusal = RelayRefusal | "no-relay";

export type LinkStatus =
  /** `hasFailed` once an attempt has. It keeps trying. */
  | { name: "connecting"; hasFailed: boolean }
  | { name: "connected"; self: string }
  /** Final. */
  | { name: "refused"; reason: LinkRefusal };

export interface Link {
  readonly status: Observable<LinkStatus>;
  /** Milliseconds to the relay and back, smoothed. Null until measured. */
  readonly roundTrip: number | null;
  /** Those that the relay's operator names, for direct connections. */
  readonly stunServers?: readonly string[];
  /** `from` is stamped by the relay. The payload is unchecked. */
  onMessage(listener: (from: string, payload: unknown) => void): void;
  /** Who gets `broadcast`. It is remembered across reconnections. */
  setAudience(devices: readonly string[]): void;
  broadcast(payload: unknown): void;
  send(device: string, payload: unknown): void;
  /** To every other device in the room, in the audience or not. */
  announce(payload: unknown): void;
  close(): void;
}
