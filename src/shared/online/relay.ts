/** What a device and the relay agree on. The relay forwards messages, and never reads them. */

/** Devices in one room, spectators included. */
export const MAX_MEMBERS = 12;
/** Of one message's payload, as JSON. */
export const MAX_PAYLOAD_BYTES = 16_000;
/** A device's id, which the relay derives from its secret and the room's code. */
export const DEVICE_ID = /^[\w-]{12}$/;
export const SECRET = /^[0-9a-f]{32}$/;

/**
 * "open" makes a room and "join" enters one. "return" is for a device that has been in the room,
 * and makes it again if the relay has restarted.
 */
export const INTENTS = ["open", "join", "return"] as const;
export type Intent = (typeof INTENTS)[number];

export interface Admission {
  code: string;
  secret: string;
  intent: Intent;
}

/** Why the relay turns a device away, or ends its connection. */
export const RELAY_REFUSALS = [
  "unknown-room",
  "expired",
  "code-taken",
  "full",
  /** Too many failed joins or new rooms from one address. */
  "too-many-attempts",
  /** The relay holds as many rooms as it may. */
  "busy",
  /** The same device has connected again, from another tab. */
  "replaced",
  /** Junk, or too many or too large messages. */
  "misbehaved",
] as const;
export type RelayRefusal = (typeof RELAY_REFUSALS)[number];
