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

/** The relay's folder within a site, and its addresses within that folder. */
export const RELAY_FOLDER = "relay/";
export const SOCKET_PATH = "socket";
export const HEALTH_PATH = "health";
/** The health address names it, which tells a relay from a host that answers every address. */
export const RELAY_SERVICE = "pocket-arcade-relay";

/** Socket.IO's `auth`. The room's code is in the query, as `room`, for a balancer to hash on. */
export interface Credentials {
  secret: string;
  intent: Intent;
  /** The same for all of one tab's connections, so that a tab never replaces itself. */
  tab: string;
}

/** Socket.IO's event names. Every message carries one, so each is a single letter. */
export const EVENT = {
  broadcast: "b",
  send: "s",
  announce: "a",
  audience: "u",
  ping: "p",
  welcome: "w",
  message: "m",
  refusal: "x",
} as const;

export interface DeviceEvents {
  [EVENT.broadcast](payload: unknown): void;
  [EVENT.send](device: string, payload: unknown): void;
  [EVENT.announce](payload: unknown): void;
  [EVENT.audience](devices: readonly string[]): void;
  [EVENT.ping](answer: () => void): void;
}

export interface RelayEvents {
  [EVENT.welcome](self: string, stunServers: readonly string[]): void;
  [EVENT.message](from: string, payload: unknown): void;
  [EVENT.refusal](reason: RelayRefusal): void;
}
