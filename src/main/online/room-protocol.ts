/**
 * The messages that keep this device in a room. It has no timer of its own: `update` drives it, so
 * that tests can run it on a virtual clock. Times are milliseconds.
 */

import * as v from "valibot";
import { isGameId } from "../../games/registry.ts";
import {
  type Presence,
  type RoomMessage,
  roomMessageSchema,
} from "../../shared/online/room-messages.ts";
import type { Viewpoint } from "./describe-room.ts";
import { Emotes } from "./emotes.ts";
import { choiceOf, Hosting } from "./hosting.ts";
import type { Link } from "./link.ts";
import { isMember, newLobby } from "./lobby.ts";
import { Messenger } from "./messenger.ts";
import { NextRound } from "./next-round.ts";
import { Peers } from "./peers.ts";
import { initialPlayback, supersedes } from "./playback.ts";
import type { RoomDevice, RoomMemory } from "./room-device.ts";
import type { RoomRefusal } from "./room-view.ts";
import { RoundConfigs } from "./round-configs.ts";
import { SharedLobby } from "./shared-lobby.ts";

const PRESENCE_INTERVAL = 1000;

export class RoomProtocol {
  readonly peers = new Peers();
  readonly messenger: Messenger;
  readonly lobby: SharedLobby;
  readonly hosting: Hosting;
  readonly configs: RoundConfigs;
  readonly emotes = new Emotes();
  playback = initialPlayback(null);
  refusal?: RoomRefusal;
  private announced = { text: "", at: Number.NEGATIVE_INFINITY };
  private remembered = "";
  private isClosed = false;

  constructor(
    private readonly link: Link,
    private readonly device: RoomDevice,
    private readonly memory: RoomMemory,
    private readonly listener: { onChange(): void; onPacket(device: string, packet: string): void },
    /** Until this device has opened the room: the seats to open it with. */
    private seatCount?: number,
  ) {
    const { peers } = this;
    const messenger = new Messenger(link, memory.self);
    const next = new NextRound(device.prepare);
    this.messenger = messenger;
    this.lobby = new SharedLobby(memory.state, peers, messenger);
    this.hosting = new Hosting(this.lobby, peers, messenger, next, memory.plan);
    this.configs = new RoundConfigs(messenger.send.bind(messenger), device.load, memory.configs);
    link.onMessage((from, payload) => this.receive(from, payload));
    link.status.subscribe(() => {
      this.announced.text = "";
      this.update();
    });
  }

  get self(): string {
    return this.messenger.self;
  }

  update(): void {
    if (this.isClosed) return;
    const now = this.advanceClock();
    const status = this.link.status.value;
    if (status.name === "refused") this.refuse(status.reason);
    else if (status.name === "connected") this.host(now);
    this.follow(now);
    this.announce(now);
    this.listener.onChange();
  }

  /** Gives up this device's seats. */
  leave(): void {
    this.device.remember(null);
    if (this.isClosed) return;
    this.messenger.broadcast({ type: "leave" });
    this.shutDown();
  }

  /** Keeps them, and tells the others not to wait. */
  close(): void {
    if (this.isClosed) return;
    this.messenger.broadcast({ ...this.presence(), isAway: true });
    this.shutDown();
  }

  private shutDown(): void {
    this.isClosed = true;
    this.link.close();
    this.device.onClose();
  }

  private advanceClock(): number {
    const now = this.device.now();
    this.messenger.update(now);
    this.peers.silence.update(now, this.messenger.isConnected);
    this.lobby.noteAbsence();
    return now;
  }

  private refuse(reason: RoomRefusal): void {
    if (this.isClosed) return;
    this.refusal = reason;
    if (["removed", "expired", "unknown-room"].includes(reason)) this.device.remember(null);
    this.shutDown();
    this.listener.onChange();
  }

  private host(now: number): void {
    const { lobby, hosting, seatCount, self } = this;
    const presence = this.presence();
    if (seatCount && hosting.plan) {
      this.seatCount = undefined;
      const founder = { id: self, names: presence.names, role: presence.role };
      lobby.state = newLobby(founder, choiceOf(hosting.plan), seatCount);
    }
    hosting.onPresence(self, presence, presence.build);
    const prepared = hosting.next.ready?.prepared;
    if (prepared) this.configs.add(prepared.id, prepared.packed);
    hosting.update(now, this.viewpoint());
  }

  /** Acts on the lobby as it now stands. */
  private follow(now: number): void {
    const { state } = this.lobby;
    if (!state || this.isClosed) return;
    const others = state.members.map(({ id }) => id).filter((id) => id !== this.self);
    const rounds = [state.round, state.next].filter((round) => round !== null);
    const present = others.filter((id) => this.peers.isHeard(id));
    this.configs.update(now, rounds, present);
    const roundId = state.round?.id ?? null;
    if (this.playback.round !== roundId) this.playback = initialPlayback(roundId);

    const { role, people, configs } = this.memory;
    const { self } = this;
    const { plan } = this.hosting;
    const key = JSON.stringify([state.revision, role, people, plan, Object.keys(configs)]);
    if (key !== this.remembered) {
      this.remembered = key;
      this.link.setAudience(others);
      this.device.remember({ ...this.memory, self, state, plan });
    }
    this.lobby.publish(now);
  }

  private presence(): Presence {
    const { state } = this.lobby;
    const { role, people } = this.memory;
    const profile = this.device.profile();
    const { roundTrip } = this.link;
    return {
      type: "presence",
      ...profile,
      names: profile.names.slice(0, people),
      role,
      roundTrip: roundTrip === null ? null : Math.min(Math.round(roundTrip), 60_000),
      revision: state?.revision ?? null,
      loaded: (this.configs.configOf(state?.next) && state?.next?.id) || null,
    };
  }

  private announce(now: number): void {
    if (this.isClosed || !this.messenger.isConnected) return;
    const presence = this.presence();
    const text = JSON.stringify({ ...presence, roundTrip: null });
    if (text === this.announced.text && now - this.announced.at < PRESENCE_INTERVAL) return;
    this.announced = { text, at: now };
    const { state, isHost } = this.lobby;
    const isForgotten = this.peers.hearsNoneOf(state?.members.map(({ id }) => id) ?? []);
    if (!state) this.link.announce(presence);
    // It may have been dropped while it was away, and strangers must not learn its names.
    else if (isForgotten && !isHost)
      this.link.announce({ ...presence, names: presence.names.map(() => "") });
    else this.link.broadcast(presence);
    const { playback } = this;
    if (playback.revision > 0) this.messenger.broadcast({ type: "playback", playback });
  }

  private receive(device: string, payload: unknown): void {
    if (this.isClosed) return;
    this.advanceClock();
    const { state } = this.lobby;
    const isFromMember = state !== null && isMember(state, device);
    if (typeof payload === "string") {
      if (isFromMember && this.messenger.admits(device, "packets"))
        this.listener.onPacket(device, payload);
      return;
    }
    if (!this.messenger.admits(device, "messages")) return;
    const parsed = v.safeParse(roomMessageSchema, payload, { abortEarly: true });
    if (!parsed.success) return;
    this.onAnyMessage(device, parsed.output);
    if (isFromMember) this.onMemberMessage(device, parsed.output);
    this.update();
  }

  private onAnyMessage(device: string, message: RoomMessage): void {
    const { lobby } = this;
    if (message.type === "presence") {
      const { build } = this.device.profile();
      // Someone who has just come back should not have to wait a second to hear from this device.
      if (!this.peers.isHeard(device)) this.announced.text = "";
      this.peers.note(device, message);
      this.hosting.onPresence(device, message, build);
      if (message.build === build) lobby.onPresence(device, message);
    } else if (message.type === "state" && isGameId(message.state.choice.game)) {
      lobby.onState(device, message.state);
      // A member that was dropped while it was away asks to join again.
      if (lobby.state && !isMember(lobby.state, this.self)) lobby.state = null;
    } else if (message.type === "refusal" && (!lobby.state || lobby.trusts(device))) {
      this.refuse(message.reason);
    }
  }

  private onMemberMessage(device: string, message: RoomMessage): void {
    if (message.type === "leave") this.peers.noteLeaving(device);
    else if (message.type === "emote")
      this.emotes.show("received", device, message.emote, this.device.now());
    else if (message.type === "want") this.configs.onWant(device, message.round, message.part);
    else if (message.type === "part")
      this.configs.onPart(device, message.round, message.part, message.text);
    else if (message.type === "playback" && supersedes(message.playback, this.playback))
      this.playback = message.playback;
  }

  viewpoint(): Viewpoint {
    const { self, peers } = this;
    const own = this.messenger.isConnected ? this.presence() : undefined;
    const presenceOf = (id: string) =>
      id === self ? own : peers.isHeard(id) ? peers.presenceOf(id) : undefined;
    return { self, host: this.lobby.host ?? "", presenceOf };
  }
}
