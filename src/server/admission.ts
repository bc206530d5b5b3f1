/** Decides whether a device may enter a room. */

import { MAX_MEMBERS, type RelayRefusal } from "../shared/online/relay.ts";
import type { TokenBucket } from "../shared/online/token-bucket.ts";
import type { Limits } from "./limits.ts";
import type { Applicant } from "./messages.ts";
import type { RoomRecord, Rooms } from "./rooms.ts";

interface Situation {
  rooms: Rooms;
  /** What the other processes know of the room. */
  shared: RoomRecord | null;
  /** Of the applicant's address. */
  attempts: TokenBucket;
  limits: Limits;
}

/** Null admits it. A wrong code and a new room each cost its address one attempt. */
export function refusalFor(applicant: Applicant, situation: Situation): RelayRefusal | null {
  const { code, device, intent } = applicant;
  const { rooms, shared, attempts, limits } = situation;
  const records = [rooms.recordOf(code), shared].filter((record) => record !== null);
  const devices = new Set(records.flatMap((record) => record.devices));
  const idleMs = Date.now() - Math.max(...records.map((record) => record.usedAt));
  const isOpen = idleMs <= limits.emptyRoomMs;
  const isKnown = isOpen && (devices.has(device) || rooms.hasVisited(code, device));

  // Out of attempts, a right code is refused too, or guessing could go on. A device that has been
  // in the room is not guessing, so a neighbour's mistakes never lock it out.
  if (!isKnown) {
    const now = performance.now();
    if (!attempts.has(1, now)) return "too-many-attempts";
    if (!isOpen || intent === "open") attempts.take(1, now);
    if (isOpen && intent === "open") return "code-taken";
  }
  if (!isOpen && intent === "join") {
    return idleMs <= limits.emptyRoomMs + limits.expiredRoomMs ? "expired" : "unknown-room";
  }
  if (!devices.has(device) && devices.size >= MAX_MEMBERS) return "full";
  return rooms.membersOf(code).size === 0 && rooms.size >= limits.rooms ? "busy" : null;
}
