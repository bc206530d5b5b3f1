/** One connection to the relay, from its handshake to its end. It never reconnects. */

import { io, type Socket } from "socket.io-client";
import {
  type Credentials,
  type DeviceEvents,
  EVENT,
  RELAY_REFUSALS,
  type RelayEvents,
  type RelayRefusal,
  SOCKET_PATH,
} from "../../shared/online/relay.ts";
import { Heartbeat } from "./heartbeat.ts";

/** TCP, TLS, the upgrade and the admission. */
const ROUND_TRIPS_IN_HANDSHAKE = 4;

export type Ending = RelayRefusal | "lost" | "timeout";

interface Options {
  relay: URL;
  code: string;
  credentials: Credentials;
  timeoutMs: number;
  onWelcome(self: string, stunServers: readonly string[]): void;
  onMessage(from: string, payload: unknown): void;
  onRoundTrip(milliseconds: number): void;
  /** At most once, and never after `close`. */
  onEnd(ending: Ending): void;
}

export class RelaySocket {
  private readonly socket: Socket<RelayEvents, DeviceEvents>;
  private readonly deadline: ReturnType<typeof setTimeout>;
  private readonly openedAt = performance.now();
  private heartbeat: Heartbeat | undefined;

  constructor(private readonly options: Options) {
    const { relay, code, credentials, timeoutMs } = options;
    this.deadline = setTimeout(() => this.end("timeout"), timeoutMs);
    this.socket = io(relay.origin, {
      path: relay.pathname + SOCKET_PATH,
      addTrailingSlash: false,
      transports: ["websocket"],
      query: { room: code },
      auth: credentials,
      forceNew: true,
      reconnection: false,
    });
    this.socket
      .on(EVENT.welcome, (self, stunServers) => this.welcome(self, stunServers))
      .on(EVENT.message, (from, payload) => {
        this.heartbeat?.hear();
        options.onMessage(from, payload);
      })
      // A newer relay may have reasons that this version does not know.
      .on(EVENT.refusal, (reason) => this.end(RELAY_REFUSALS.includes(reason) ? reason : "lost"))
      .on("connect_error", () => this.end("lost"))
      .on("disconnect", () => this.end("lost"));
  }

  /** The socket, if what is sent now would not wait in a queue. Late input is of no use. */
  get writable(): Socket<RelayEvents, DeviceEvents> | undefined {
    return this.heartbeat?.isStalled === false ? this.socket : undefined;
  }

  /** This is sent even behind a queue, since nothing repeats it. */
  setAudience(devices: readonly string[]): void {
    if (this.heartbeat) this.socket.emit(EVENT.audience, devices);
  }

  close(): void {
    clearTimeout(this.deadline);
    this.heartbeat?.stop();
    this.heartbeat = undefined;
    this.socket.off().disconnect();
  }

  private welcome(self: string, stunServers: readonly string[]): void {
    clearTimeout(this.deadline);
    this.heartbeat ??= new Heartbeat(
      {
        ping: (answered) => this.socket.emit(EVENT.ping, answered),
        onRoundTrip: this.options.onRoundTrip,
        onDead: () => this.end("lost"),
      },
      (performance.now() - this.openedAt) / ROUND_TRIPS_IN_HANDSHAKE,
    );
    this.options.onWelcome(self, stunServers);
  }

  private end(ending: Ending): void {
    this.close();
    this.options.onEnd(ending);
  }
}
