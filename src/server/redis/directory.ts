/**
 * Which rooms exist and who is in them, for all processes. A room is a sorted set of connections,
 * each scored by when its process last renewed it, so a process that dies leaves nobody behind.
 */

import type { Limits } from "../limits.ts";
import type { Member, RoomRecord } from "../rooms.ts";
import type { RedisConnection } from "./connection.ts";

export const RENEW_EVERY_MS = 20_000;
const STALE_AFTER_MS = 3 * RENEW_EVERY_MS;
/** The entry whose score is when the room last had a device in it. */
const USED = "used";

const keyOf = (code: string) => `pocket-arcade:room:${code}`;
const entryOf = ({ device, socket }: Member) => `${device}:${socket.id}`;

export class Directory {
  constructor(
    private readonly redis: RedisConnection,
    private readonly limits: Limits,
  ) {}

  async lookUp(code: string): Promise<RoomRecord | null> {
    const entries = await this.redis.run((client) => client.zRangeWithScores(keyOf(code), 0, -1));
    const used = entries?.find(({ value }) => value === USED);
    if (!entries || !used) return null;
    const devices = entries
      .filter((entry) => entry !== used && entry.score > Date.now() - STALE_AFTER_MS)
      .map(({ value }) => value.replace(/:.*/, ""));
    return { usedAt: used.score, devices };
  }

  renew(member: Member): void {
    this.write(member, Date.now());
  }

  remove(member: Member): void {
    this.write(member, 0);
  }

  private write(member: Member, score: number): void {
    const key = keyOf(member.code);
    const now = Date.now();
    const entries = [
      { value: USED, score: now },
      { value: entryOf(member), score },
    ];
    void this.redis.run((client) =>
      client
        .multi()
        .zAdd(key, entries)
        .zRemRangeByScore(key, 0, now - STALE_AFTER_MS)
        .pExpire(key, this.limits.emptyRoomMs + this.limits.expiredRoomMs)
        .exec(),
    );
  }
}
