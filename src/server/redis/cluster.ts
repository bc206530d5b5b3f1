/** Makes several processes one relay, through Socket.IO's sharded Redis adapter. */

import { setTimeout as delay } from "node:timers/promises";
import { createShardedAdapter } from "@socket.io/redis-adapter";
import type { Server } from "socket.io";
import { EVENT } from "../../shared/online/relay.ts";
import type { Cluster } from "../cluster.ts";
import type { Limits } from "../limits.ts";
import type { Applicant } from "../messages.ts";
import { type Member, type RoomRecord, type Rooms, replace } from "../rooms.ts";
import type { RedisConnection } from "./connection.ts";
import { Directory, RENEW_EVERY_MS } from "./directory.ts";

type Claim = Pick<Member, "code" | "device" | "tab" | "since">;

/** The adapter gives each Socket.IO room a channel, which only a process that holds it hears. */
const inboxOf = (code: string, device: string) => `${code}:${device}`;

export class RedisCluster implements Cluster {
  private readonly directory: Directory;
  private readonly renewer = setInterval(() => this.renewAll(), RENEW_EVERY_MS).unref();

  constructor(
    private readonly redis: RedisConnection,
    private readonly io: Server,
    private readonly rooms: Rooms,
    private readonly limits: Limits,
  ) {
    this.directory = new Directory(redis, limits);
    io.adapter(createShardedAdapter(redis, redis, { channelPrefix: "pocket-arcade" }));
    io.on("claim", (claim: Claim) => this.settle(claim));
    redis.onChange((isUp) => {
      if (isUp) for (const member of rooms.everyMember()) this.register(member);
    });
  }

  get isReachable(): boolean {
    return this.redis.isUp;
  }

  lookUp({ code, intent }: Applicant): Promise<RoomRecord | null> {
    const answer = this.directory.lookUp(code);
    // Only a join to a room that this process has never held needs the answer, however late.
    if (intent === "join" && !this.rooms.recordOf(code)) return answer;
    return Promise.race([answer, delay(this.limits.redisWaitMs, null, { ref: false })]);
  }

  add(member: Member): void {
    void member.socket.join([member.code, inboxOf(member.code, member.device)]);
    this.register(member);
  }

  remove(member: Member): void {
    this.directory.remove(member);
  }

  send(from: Member, device: string, payload: unknown): void {
    this.io.to(inboxOf(from.code, device)).emit(EVENT.message, from.device, payload);
  }

  announce({ code, device }: Member, payload: unknown): void {
    const reached = [...this.rooms.membersOf(code).keys()].map((local) => inboxOf(code, local));
    this.io.to(code).except(reached).emit(EVENT.message, device, payload);
  }

  close(): Promise<void> {
    clearInterval(this.renewer);
    return this.redis.close();
  }

  private renewAll(): void {
    for (const member of this.rooms.everyMember()) this.directory.renew(member);
  }

  private register(member: Member): void {
    const { code, device, tab, since } = member;
    this.directory.renew(member);
    this.io.serverSideEmit("claim", { code, device, tab, since } satisfies Claim);
  }

  /** Of a device's connections to two processes, the later one stays. */
  private settle({ code, device, tab, since }: Claim): void {
    const member = this.rooms.membersOf(code).get(device);
    if (!member) return;
    if (member.since > since) this.register(member);
    else replace(member, tab);
  }
}
