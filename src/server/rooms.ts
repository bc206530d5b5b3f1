/** The rooms of one process: who is in each, and when the empty ones were last used. */

import { MAX_MEMBERS } from "../shared/online/relay.ts";
import type { Connection, DeviceSocket } from "./connection.ts";
import type { Limits } from "./limits.ts";

const MAX_VISITORS = 2 * MAX_MEMBERS;

export interface Member {
  readonly code: string;
  readonly device: string;
  readonly tab: string;
  /** When it was admitted, as from `Date.now`. */
  readonly since: number;
  readonly socket: DeviceSocket;
  readonly connection: Connection;
}

/** What one process, or Redis for all of them, knows of a room. */
export interface RoomRecord {
  /** When it last had a device in it, as from `Date.now`. */
  usedAt: number;
  devices: readonly string[];
}

interface Room {
  readonly members: Map<string, Member>;
  /** The devices that were last admitted, whether or not they are still here. */
  visitors: readonly string[];
  emptiedAt: number;
}

const NOBODY: ReadonlyMap<string, Member> = new Map();

export class Rooms {
  private readonly occupied = new Map<string, Room>();
  /** In the order that they emptied. */
  private readonly empty = new Map<string, Room>();

  constructor(private readonly limits: Limits) {}

  get size(): number {
    return this.occupied.size;
  }

  *everyMember(): Iterable<Member> {
    for (const { members } of this.occupied.values()) yield* members.values();
  }

  membersOf(code: string): ReadonlyMap<string, Member> {
    return this.occupied.get(code)?.members ?? NOBODY;
  }

  recordOf(code: string): RoomRecord | null {
    const room = this.find(code);
    if (!room) return null;
    const devices = [...room.members.keys()];
    return { usedAt: devices.length > 0 ? Date.now() : room.emptiedAt, devices };
  }

  hasVisited(code: string, device: string): boolean {
    const room = this.find(code);
    return room !== undefined && (room.members.has(device) || room.visitors.includes(device));
  }

  add(member: Member): void {
    const { code, device } = member;
    const room: Room = this.find(code) ?? { members: new Map(), visitors: [], emptiedAt: 0 };
    this.empty.delete(code);
    this.occupied.set(code, room);
    room.members.set(device, member);
    room.visitors = [...new Set([device, ...room.visitors])].slice(0, MAX_VISITORS);
  }

  remove(member: Member): void {
    const room = this.occupied.get(member.code);
    if (room?.members.get(member.device) !== member) return;
    room.members.delete(member.device);
    if (room.members.size > 0) return;
    room.emptiedAt = Date.now();
    this.occupied.delete(member.code);
    this.empty.set(member.code, room);
    this.forgetOld();
  }

  forgetOld(): void {
    const { emptyRoomMs, expiredRoomMs, emptyRooms } = this.limits;
    const oldest = Date.now() - emptyRoomMs - expiredRoomMs;
    for (const [code, { emptiedAt }] of this.empty) {
      if (emptiedAt >= oldest && this.empty.size <= emptyRooms) return;
      this.empty.delete(code);
    }
  }

  private find(code: string): Room | undefined {
    return this.occupied.get(code) ?? this.empty.get(code);
  }
}

/**
 * Ends a device's earlier connection. A tab's own handshakes can arrive out of order, so it is
 * not told that it was replaced, which would be final.
 */
export function replace(earlier: Member, byTab: string): void {
  if (earlier.tab === byTab) earlier.connection.close();
  else earlier.connection.refuse("replaced");
}
