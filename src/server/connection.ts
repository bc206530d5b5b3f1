/** One device's WebSocket, from its first byte: its limits, and how it is ended. */

import type { Socket as EngineSocket } from "engine.io";
import type { Socket } from "socket.io";
import {
  type DeviceEvents,
  EVENT,
  type RelayEvents,
  type RelayRefusal,
} from "../shared/online/relay.ts";
import { TrafficLimit } from "../shared/online/traffic-limit.ts";
import type { AddressUse } from "./address-limits.ts";
import type { Counts } from "./counts.ts";
import type { Limits } from "./limits.ts";

export type DeviceSocket = Socket<DeviceEvents, RelayEvents>;

/** Time for a refusal to arrive. The WebSocket library would go on reading for 30 seconds. */
const CLOSING_MS = 1000;
/** The first character of a Socket.IO packet. */
const PACKET = { connect: "0", disconnect: "1", event: "2" };

export class Connection {
  private readonly traffic = new TrafficLimit(performance.now());
  private socket: DeviceSocket | undefined;
  private stage: "new" | "applying" | "admitted" = "new";
  private unreadBytes = 0;
  private readonly verdicts: boolean[] = [];

  constructor(
    private readonly engineSocket: EngineSocket,
    readonly address: AddressUse,
    private readonly limits: Limits,
    private readonly counts: Counts,
  ) {
    const { socket: tcp } = engineSocket.request;
    engineSocket.on("packet", ({ type, data = "" }) => this.checkIncoming(type, data));
    engineSocket.on("packetCreate", ({ data = "" }) => this.checkOutgoing(data));
    engineSocket.on("flush", () => {
      this.unreadBytes = 0;
    });
    engineSocket.once("close", () => setTimeout(() => tcp.destroy(), CLOSING_MS).unref());
  }

  get isOpen(): boolean {
    return this.engineSocket.readyState === "open";
  }

  /** Whether its next event is within its rate. Socket.IO hands events over later, but in order. */
  takeVerdict(): boolean {
    return this.verdicts.shift() === true;
  }

  attach(socket: DeviceSocket): void {
    this.socket = socket;
    // Socket.IO would keep the WebSocket open for other namespaces.
    socket.once("disconnect", () => this.close());
  }

  welcome(device: string, stunServers: readonly string[]): void {
    this.stage = "admitted";
    this.counts.admitted++;
    this.socket?.emit(EVENT.welcome, device, stunServers);
  }

  refuse(reason: RelayRefusal): void {
    if (!this.isOpen) return;
    this.counts.refused[reason]++;
    this.socket?.emit(EVENT.refusal, reason);
    this.close();
  }

  /** With no reason given, a device connects again. */
  close(): void {
    if (!this.isOpen) return;
    this.engineSocket.close();
    this.socket?.disconnect();
    // Engine.IO first waits until the device has read everything, which it may never do.
    setTimeout(() => this.engineSocket.close(true), CLOSING_MS).unref();
  }

  /** This sees each packet before Socket.IO parses it. */
  private checkIncoming(type: string, data: unknown): void {
    if (typeof data !== "string" || (type === "message" && !this.expects(data))) {
      this.refuse("misbehaved");
      return;
    }
    const bytes = Buffer.byteLength(data);
    const verdict = this.traffic.judge(bytes, performance.now());
    this.counts.messages++;
    this.counts.bytes += bytes;
    if (verdict === "drop") this.counts.dropped++;
    if (verdict === "flood") this.refuse("misbehaved");
    if (type !== "message") return;
    if (this.stage === "new") this.stage = "applying";
    else this.verdicts.push(verdict === "pass");
  }

  /** One handshake, and once admitted only events. */
  private expects(packet: string): boolean {
    if (this.stage === "new") return packet.startsWith(PACKET.connect);
    if (packet === PACKET.disconnect) return true;
    return this.stage === "admitted" && packet.startsWith(PACKET.event);
  }

  private checkOutgoing(data: string): void {
    this.unreadBytes += data.length;
    if (this.unreadBytes <= this.limits.unreadBytes) return;
    this.counts.refused["slow-reader"]++;
    this.close();
  }
}
