/** A `Link` through the relay. It reconnects until it is closed, or refused for good. */

import { type Admission, EVENT, RELAY_FOLDER } from "../../shared/online/relay.ts";
import { Observable } from "../observable.ts";
import type { Link, LinkRefusal, LinkStatus } from "./link.ts";
import { checkHealth } from "./relay-health.ts";
import { type Ending, RelaySocket } from "./relay-socket.ts";

const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 800;
/** A handshake on a network that has just gone is given up soon. Each timeout allows it longer. */
const HANDSHAKE_MS = 2500;
const LONGEST_HANDSHAKE_MS = 10_000;
/** These can pass, so a device that has been in the room waits them out. */
const PASSING: readonly Ending[] = ["full", "busy", "too-many-attempts"];

/** The page's link: to the relay that the build names, or else to the one beside the page. */
export function openRelayLink(admission: Admission): Link {
  const link = new RelayLink(admission, RELAY_SITE ?? document.baseURI);
  const retryNow = () => void (document.hidden || link.retryNow());
  addEventListener("online", () => link.retryNow(), { signal: link.ended });
  document.addEventListener("visibilitychange", retryNow, { signal: link.ended });
  return link;
}

/** It needs no browser. */
export class RelayLink implements Link {
  readonly status = new Observable<LinkStatus>({ name: "connecting", hasFailed: false });
  roundTrip: number | null = null;
  stunServers: readonly string[] = [];
  private readonly relay: URL;
  private readonly tab = crypto.getRandomValues(new Uint32Array(2)).join("-");
  private readonly listeners: ((from: string, payload: unknown) => void)[] = [];
  private readonly ending = new AbortController();
  private audience: readonly string[] = [];
  private socket: RelaySocket | undefined;
  private retryTimer: ReturnType<typeof setTimeout> | undefined;
  private hasConnected = false;
  private failures = 0;
  private handshakeMs = HANDSHAKE_MS;

  /** `site` is the address under which `relay/` lies. */
  constructor(
    private readonly admission: Admission,
    site: string,
  ) {
    this.relay = new URL(RELAY_FOLDER, site);
    this.connect();
  }

  /** Aborted once it is closed or refused. */
  get ended(): AbortSignal {
    return this.ending.signal;
  }

  onMessage(listener: (from: string, payload: unknown) => void): void {
    this.listeners.push(listener);
  }

  setAudience(devices: readonly string[]): void {
    if (devices.join() === this.audience.join()) return;
    this.audience = [...devices];
    this.socket?.setAudience(this.audience);
  }

  broadcast(payload: unknown): void {
    this.socket?.writable?.emit(EVENT.broadcast, payload);
  }

  send(device: string, payload: unknown): void {
    this.socket?.writable?.emit(EVENT.send, device, payload);
  }

  announce(payload: unknown): void {
    this.socket?.writable?.emit(EVENT.announce, payload);
  }

  /** For when the network may have changed. */
  retryNow(): void {
    if (this.status.value.name === "connecting") this.connect();
  }

  close(): void {
    this.ending.abort();
    this.disconnect();
  }

  private connect(): void {
    if (this.ended.aborted) return;
    this.disconnect();
    const { code, secret, intent } = this.admission;
    this.socket = new RelaySocket({
      relay: this.relay,
      code,
      credentials: { secret, intent: this.hasConnected ? "return" : intent, tab: this.tab },
      timeoutMs: this.handshakeMs,
      onWelcome: (self, stunServers) => this.welcome(self, stunServers),
      onMessage: (from, payload) => {
        for (const listener of this.listeners) listener(from, payload);
      },
      onRoundTrip: (milliseconds) => {
        this.roundTrip = milliseconds;
        this.failures = 0;
      },
      onEnd: (ending) => this.recover(ending),
    });
  }

  private disconnect(): void {
    clearTimeout(this.retryTimer);
    this.retryTimer = undefined;
    this.socket?.close();
    this.socket = undefined;
  }

  private welcome(self: string, stunServers: readonly string[]): void {
    this.hasConnected = true;
    this.handshakeMs = HANDSHAKE_MS;
    this.stunServers = stunServers;
    this.socket?.setAudience(this.audience);
    this.status.set({ name: "connected", self });
  }

  private recover(ending: Ending): void {
    this.disconnect();
    if (ending === "timeout") {
      this.handshakeMs = Math.min(2 * this.handshakeMs, LONGEST_HANDSHAKE_MS);
    } else if (ending !== "lost" && !(this.hasConnected && PASSING.includes(ending))) {
      this.refuse(ending);
      return;
    }
    const status = this.status.value;
    const hasFailed = status.name === "connecting";
    if (!hasFailed && this.failures++ === 0) this.connect();
    else this.retryLater();
    if (!hasFailed || !status.hasFailed) this.status.set({ name: "connecting", hasFailed });
  }

  /**
   * Browsers delay each new WebSocket by seconds once many have failed. So it waits for the relay
   * over HTTP, and opens a socket only when that answers.
   */
  private retryLater(): void {
    const longest = Math.min(FIRST_RETRY_MS * 2 ** this.failures++, LONGEST_RETRY_MS);
    // At random, so that a restarted relay's devices do not all come at once.
    const wait = (longest * (1 + Math.random())) / 2;
    const timer = setTimeout(async () => {
      const health = await checkHealth(this.relay, this.admission.code);
      if (this.retryTimer !== timer) return;
      if (health === "down") this.retryLater();
      else if (health === "absent" && !this.hasConnected) this.refuse("no-relay");
      else this.connect();
    }, wait);
    this.retryTimer = timer;
  }

  private refuse(reason: LinkRefusal): void {
    this.close();
    this.status.set({ name: "refused", reason });
  }
}
