/**
 * Carries a round's packets, which are strings, straight to the devices that have opted in as this
 * one has. All else takes the wrapped link, and so does any packet whose channel is not working.
 */

import { Observable } from "../../observable.ts";
import type { Link } from "../link.ts";
import { Peer } from "./peer.ts";
import { isForDirect, readSignal } from "./signals.ts";

const ASK_EVERY_MS = 2000;

export function withDirectConnections(
  link: Link,
  isAllowed: Observable<boolean>,
): Link & { readonly directPeers: Observable<readonly string[]> } {
  return new DirectLink(link, isAllowed);
}

class DirectLink implements Link {
  /** The devices to which packets are going directly. */
  readonly directPeers = new Observable<readonly string[]>([]);
  private readonly peers = new Map<string, Peer>();
  private readonly listeners: ((from: string, payload: unknown) => void)[] = [];
  private readonly subscriptions: (() => void)[];
  private asking: ReturnType<typeof setInterval> | undefined;
  private audience: readonly string[] = [];
  private self: string | null = null;
  private isClosed = false;

  constructor(
    private readonly link: Link,
    private readonly isAllowed: Observable<boolean>,
  ) {
    link.onMessage((from, payload) => this.receive(from, payload));
    this.subscriptions = [link.status, isAllowed].map((it) => it.subscribe(() => this.update()));
    this.update();
  }

  get status() {
    return this.link.status;
  }

  get roundTrip() {
    return this.link.roundTrip;
  }

  onMessage(listener: (from: string, payload: unknown) => void): void {
    this.listeners.push(listener);
  }

  setAudience(devices: readonly string[]): void {
    this.audience = [...devices];
    this.update();
  }

  broadcast(payload: unknown): void {
    const direct = this.directPeers.value;
    const isLeftOut = (device: string) => device !== this.self && !direct.includes(device);
    if (direct.length === 0 || this.audience.some(isLeftOut)) this.link.broadcast(payload);
    for (const device of direct) this.send(device, payload);
  }

  send(device: string, payload: unknown): void {
    const isPacket = typeof payload === "string" && payload !== "";
    if (!isPacket || !this.peers.get(device)?.send(payload)) this.link.send(device, payload);
  }

  announce(payload: unknown): void {
    this.link.announce(payload);
  }

  close(): void {
    this.isClosed = true;
    for (const unsubscribe of this.subscriptions) unsubscribe();
    this.update();
    this.link.close();
  }

  private receive(from: string, payload: unknown): void {
    if (isForDirect(payload)) {
      const signal = readSignal(payload);
      if (signal) this.peers.get(from)?.receive(signal);
    } else {
      this.deliver(from, payload);
    }
  }

  private deliver(from: string, payload: unknown): void {
    for (const listener of this.listeners) listener(from, payload);
  }

  /** Keeps a `Peer` for exactly the devices with which a connection is allowed. */
  private update(): void {
    const status = this.status.value;
    if (status.name === "connected") this.self = status.self;
    const { self } = this;
    const isOn = this.isAllowed.value && !this.isClosed && status.name !== "refused";
    const wanted = isOn && self ? this.audience.filter((device) => device !== self) : [];
    for (const [device, peer] of this.peers) {
      if (wanted.includes(device)) continue;
      this.peers.delete(device);
      peer.end();
    }
    for (const device of wanted) if (self && !this.peers.has(device)) this.addPeer(self, device);
    this.scheduleAsking();
    this.route();
  }

  private addPeer(self: string, device: string): void {
    const peer = new Peer({
      isAsker: self > device,
      stunServers: () => this.link.stunServers ?? [],
      signal: (signal) => this.link.send(device, signal),
      onPacket: (packet) => this.deliver(device, packet),
      onLiveChange: () => this.route(),
    });
    this.peers.set(device, peer);
    peer.askIfDue();
  }

  private scheduleAsking(): void {
    if (this.peers.size === 0) {
      clearInterval(this.asking);
      this.asking = undefined;
      return;
    }
    this.asking ??= setInterval(() => {
      for (const peer of this.peers.values()) peer.askIfDue();
    }, ASK_EVERY_MS);
  }

  /** The wrapped link broadcasts only to the others, so each packet is sent to a device once. */
  private route(): void {
    const direct = [...this.peers].filter(([, peer]) => peer.isLive).map(([device]) => device);
    this.link.setAudience(this.audience.filter((device) => !direct.includes(device)));
    if (direct.join() !== this.directPeers.value.join()) this.directPeers.set(direct);
  }
}
