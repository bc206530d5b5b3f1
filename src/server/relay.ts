/** The relay: it admits devices to rooms and forwards their messages. It runs no game, and logs nothing. */

import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { Server as Engine, type Socket as EngineSocket } from "engine.io";
import { Server } from "socket.io";
import { MAX_PAYLOAD_BYTES } from "../shared/online/relay.ts";
import { AddressLimits } from "./address-limits.ts";
import { refusalFor } from "./admission.ts";
import { clientAddress } from "./client-address.ts";
import type { Cluster } from "./cluster.ts";
import { Connection, type DeviceSocket } from "./connection.ts";
import { Counts } from "./counts.ts";
import { forwardMessages } from "./forwarding.ts";
import { LIMITS, type Limits } from "./limits.ts";
import { readHandshake } from "./messages.ts";
import { isOriginAllowed } from "./origins.ts";
import { type Member, Rooms, replace } from "./rooms.ts";

const SWEEP_MS = 60_000;

export interface RelayOptions {
  /** Besides the relay's own. */
  allowedOrigins?: readonly string[];
  /** How many of the operator's proxies stand in front of it. */
  proxies?: number;
  /** For devices that choose a direct connection. */
  stunServers?: readonly string[];
  limits?: Partial<Limits>;
  joinCluster?: (io: Server, rooms: Rooms, limits: Limits) => Cluster;
}

export class Relay {
  private readonly counts = new Counts();
  private readonly connections = new WeakMap<object, Connection>();
  private readonly limits: Limits;
  private readonly rooms: Rooms;
  private readonly addresses: AddressLimits;
  private readonly io: Server;
  private readonly cluster: Cluster | undefined;
  private readonly sweeper = setInterval(() => this.sweep(), SWEEP_MS).unref();
  private readonly engine = new Engine({
    transports: ["websocket"],
    // A message a little too large is refused with a reason. A larger one is not even read.
    maxHttpBufferSize: 2 * MAX_PAYLOAD_BYTES,
    // This only frees a dead socket's place. Devices find their own much sooner.
    pingInterval: 10_000,
    pingTimeout: 20_000,
  });

  constructor(private readonly options: RelayOptions = {}) {
    this.limits = { ...LIMITS, ...options.limits };
    this.rooms = new Rooms(this.limits);
    this.addresses = new AddressLimits(this.limits);
    this.io = new Server({ serveClient: false, connectTimeout: this.limits.handshakeMs });
    this.cluster = options.joinCluster?.(this.io, this.rooms, this.limits);
    this.engine.on("connection", (socket: EngineSocket) => {
      const address = this.useOf(socket.request);
      this.connections.set(socket, new Connection(socket, address, this.limits, this.counts));
    });
    this.io.bind(this.engine).on("connection", (socket) => void this.admit(socket));
  }

  get redis(): "none" | "up" | "down" {
    if (!this.cluster) return "none";
    return this.cluster.isReachable ? "up" : "down";
  }

  report() {
    const devices = [...this.rooms.everyMember()].length;
    const connections = this.engine.clientsCount;
    return { rooms: this.rooms.size, devices, connections, ...this.counts };
  }

  allowsOrigin(request: IncomingMessage): boolean {
    return isOriginAllowed(request, this.options.allowedOrigins ?? []);
  }

  /** Takes over a request for a WebSocket, or returns the HTTP status that refuses it. */
  accept(request: IncomingMessage, socket: Duplex, head: Buffer): number | null {
    if (!this.allowsOrigin(request)) {
      this.counts.refused.origin++;
      return 403;
    }
    const address = this.useOf(request);
    if (!this.addresses.mayConnect(address)) {
      this.counts.refused["too-many-connections"]++;
      return 429;
    }
    address.connections++;
    socket.once("close", () => address.connections--);
    this.engine.handleUpgrade(request, socket, head);
    return null;
  }

  /** Devices are given no reason, so they keep trying until a relay is back. */
  async close(): Promise<void> {
    clearInterval(this.sweeper);
    await this.io.close();
    await this.cluster?.close();
  }

  private async admit(socket: DeviceSocket): Promise<void> {
    const { rooms, limits, cluster } = this;
    const connection = this.connections.get(socket.conn) as Connection;
    connection.attach(socket);
    const applicant = readHandshake(socket.handshake);
    if (!applicant) return connection.refuse("misbehaved");

    const shared = (await cluster?.lookUp(applicant)) ?? null;
    if (!connection.isOpen) return;
    const { attempts } = connection.address;
    const refusal = refusalFor(applicant, { rooms, shared, attempts, limits });
    if (refusal) return connection.refuse(refusal);
    this.enter({ ...applicant, since: Date.now(), socket, connection });
  }

  private enter(member: Member): void {
    const earlier = this.rooms.membersOf(member.code).get(member.device);
    this.rooms.add(member);
    this.cluster?.add(member);
    if (earlier) replace(earlier, member.tab);
    member.socket.once("disconnect", () => {
      this.rooms.remove(member);
      this.cluster?.remove(member);
    });
    forwardMessages(member, this.rooms, this.cluster);
    member.connection.welcome(member.device, this.options.stunServers ?? []);
  }

  private useOf(request: IncomingMessage) {
    return this.addresses.of(clientAddress(request, this.options.proxies ?? 0));
  }

  private sweep(): void {
    this.rooms.forgetOld();
    this.addresses.forgetIdle();
  }
}
