/** The relay's limits, for one process. docs/hosting.md lists them. */

import type { Rate } from "../shared/online/token-bucket.ts";

const MINUTE = 60_000;

export const LIMITS = {
  /** With a device in them. */
  rooms: 2000,
  /** An empty room's code works this long, and is then "expired" until it is forgotten. */
  emptyRoomMs: 30 * MINUTE,
  expiredRoomMs: 24 * 60 * MINUTE,
  /** Beyond this many empty and expired rooms, the oldest is forgotten early. */
  emptyRooms: 50_000,

  /** A class of 40 behind one address can all mistype four times, and then each open a room. */
  attemptsPerAddress: { perSecond: 0.5, burst: 200 },
  connectsPerAddress: { perSecond: 20, burst: 500 },
  connectionsPerAddress: 250,

  handshakeMs: 5000,
  /** For a slow Redis, when this process can admit a device without it. */
  redisWaitMs: 250,
  /** Waiting in this process for a device that does not read. */
  unreadBytes: 256_000,
};

export type Limits = typeof LIMITS;

/** For more devices behind one address, such as a whole school. Its rates grow in step. */
export function addressLimitsFor(connections: number): Partial<Limits> {
  const factor = Math.max(1, connections / LIMITS.connectionsPerAddress);
  const scaled = ({ perSecond, burst }: Rate) => ({
    perSecond: perSecond * factor,
    burst: burst * factor,
  });
  return {
    connectionsPerAddress: connections,
    connectsPerAddress: scaled(LIMITS.connectsPerAddress),
    attemptsPerAddress: scaled(LIMITS.attemptsPerAddress),
  };
}
