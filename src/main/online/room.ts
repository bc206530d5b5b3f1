/**
 * This device's part in a room. It has no timer of its own: `update` drives it, so that tests can
 * run it on a virtual clock. Times are milliseconds.
 */

import * as v from "valibot";
import { isGameId } from "../../games/registry.ts";
import type { RoundConfig } from "../../shared/formats/replay.ts";
import { GAME_SPEED } from "../../shared/formats/settings.ts";
import {
  type Emote,
  type Playback,
  type Presence,
  type Role,
  type RoomMessage,
  type RoomRound,
  type RoomState,
  roomMessageSchema,
} from "../../shared/online/room-messages.ts";
import { Observable } from "../observable.ts";
import { describeLobby, type Viewpoint } from "./describe-room.ts";
import { Emotes } from "./emotes.ts";
import { choiceOf, Hosting } from "./hosting.ts";
import type { Link } from "./link.ts";
import {
  isMember,
  newLobby,
  withoutRound,
  withRemoved,
  withSeat,
  withSeatCount,
  withSeatPassed,
} from "./lobby.ts";
import { Messenger } from "./messenger.ts";
import { NextRound, type Plan } from "./next-round.ts";
import { Peers } from "./peers.ts";
import { initialPlayback, supersedes } from "./playback.ts";
import type { RoomDevice, RoomMemory } from "./room-device.ts";
import type { Entry, RoomRefusal, RoomView } from "./room-view.ts";
import { RoundConfigs } from "./round-configs.ts";
import { SharedLobby } from "./shared-lobby.ts";

const PRESENCE_INTERVAL = 1000;

/** A started round, once this device has loaded it. */
export interface CurrentRound extends RoomRound {
  config: RoundConfig;
  sources?: string[];
}

export class Room {
  readonly view: Observable<RoomView>;
  /** Gets the members' round packets. */
  onPacket?: (device: string, packet: string) => void;
  /** Of the latest round, for `window.arcade.room()`. */
  counters = { confirmedTick: 0, rollbacks: 0, stalledTicks: 0 };
  private readonly peers = new Peers();
  private readonly messenger: Messenger;
  private readonly lobby: SharedLobby;
  private readonly hosting: Hosting;
  private readonly configs: RoundConfigs;
  private readonly emotes = new Emotes();
  private playback = initialPlayback(null);
  private refusal?: RoomRefusal;
  private announced = { text: "", at: Number.NEGATIVE_INFINITY };
  private remembered = "";
  private isClosed = false;

  /** With a `seatCount`, this device opens the room. */
  constructor(
    private readonly link: Link,
    private readonly device: RoomDevice,
    private readonly memory: RoomMemory,
    private readonly seatCount?: number,
  ) {
    const { peers } = this;
    const messenger = new Messenger(link, memory.self);
    const next = new NextRound(device.prepare);
    this.messenger = messenger;
    this.lobby = new SharedLobby(memory.state, peers, messenger);
    this.hosting = new Hosting(this.lobby, peers, messenger, next, memory.plan);
    this.configs = new RoundConfigs(messenger.send.bind(messenger), device.load, memory.configs);
    this.view = new Observable(this.describe());
    link.onMessage((from, payload) => this.receive(from, payload));
    link.status.subscribe(() => {
      this.announced.text = "";
      this.update();
    });
  }

  get self(): string {
    return this.messenger.self;
  }

  get plan(): Plan | undefined {
    return this.hosting.plan;
  }

  get round(): CurrentRound | undefined {
    const round = this.lobby.state?.round;
    const config = this.configs.configOf(round);
    const { started } = this.hosting;
    const sources = started?.id === round?.id ? started?.sources : undefined;
    return round && config ? { ...round, config, sources } : undefined;
  }

  /** Of these devices, those that have left the room or are in the background. */
  absentAmong(devices: readonly string[]): string[] {
    const { peers, lobby } = this;
    const isOut = (id: string) => lobby.state !== null && !isMember(lobby.state, id);
    return devices.filter((id) => isOut(id) || peers.hasLeft(id) || peers.presenceOf(id)?.isAway);
  }

  update(): void {
    if (this.isClosed) return;
    const now = this.advanceClock();
    const status = this.link.status.value;
    if (status.name === "refused") this.refuse(status.reason);
    else if (status.name === "connected") this.host(now);
    this.follow(now);
    this.announce(now);
    this.publishView();
  }

  setRole(role: Role): void {
    this.act(() => Object.assign(this.memory, { role }));
  }

  setPeople(people: number): void {
    this.act(() => Object.assign(this.memory, { people }));
  }

  choose(plan: Plan): void {
    this.act(() => this.hosting.choose(plan));
  }

  setSeatCount(count: number): void {
    this.edit((state) => withSeatCount(state, count));
  }

  setSeat(seat: number, holder: "computer" | null): void {
    this.edit((state) => withSeat(state, seat, holder));
  }

  /** To the next in line. */
  passSeat(seat: number): void {
    const { nextInLine } = this.view.value;
    if (nextInLine) this.edit((state) => withSeatPassed(state, seat, nextInLine.id));
  }

  remove(device: string): void {
    if (device === this.self || !this.lobby.isHost) return;
    this.messenger.send(device, { type: "refusal", reason: "removed" });
    this.edit((state) => withRemoved(state, device));
  }

  setLocked(isLocked: boolean): void {
    this.edit((state) => ({ ...state, isLocked }));
  }

  start(): void {
    this.act(() => Object.assign(this.hosting, { isStarting: true }));
  }

  playNext(plan: Plan): void {
    this.hosting.choose(plan);
    this.start();
  }

  /** `changes` are to the setup, as for a checkpoint. */
  playAgain(changes?: object): void {
    const { round, plan } = this;
    if (!round || !plan) return;
    const config = { ...round.config, setup: { ...round.config.setup, ...changes } };
    this.hosting.choose(plan, { config, sources: round.sources });
    this.start();
  }

  toLobby(): void {
    this.hosting.isStarting = false;
    this.edit(withoutRound);
  }

  setPlayback(changes: Partial<Pick<Playback, "pausedBy" | "speed">>): void {
    const revision = this.playback.revision + 1;
    this.playback = { ...this.playback, ...changes, revision, by: this.self };
    this.act(() => this.messenger.broadcast({ type: "playback", playback: this.playback }));
  }

  sendEmote(emote: Emote): void {
    if (this.emotes.show("sent", this.self, emote, this.device.now()))
      this.messenger.broadcast({ type: "emote", emote });
  }

  /** Returns the function that stops listening. */
  onEmote(listener: (device: string, emote: Emote) => void): () => void {
    return this.emotes.subscribe(listener);
  }

  /** To all members, or to one. */
  sendPacket(packet: string, device?: string): void {
    if (device) this.messenger.send(device, packet);
    else this.messenger.broadcast(packet);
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

  private act(action: () => void): void {
    action();
    this.update();
  }

  private edit(edit: (state: RoomState) => RoomState): void {
    this.act(() => this.lobby.change(edit));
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
    this.publishView();
  }

  private host(now: number): void {
    const { lobby, hosting, seatCount, self } = this;
    const presence = this.presence();
    if (!lobby.state && seatCount && hosting.plan) {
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
    const { self, plan } = this;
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
        this.onPacket?.(device, payload);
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
    } else if (message.type === "refusal" && (!lobby.state || device === lobby.host)) {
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

  private viewpoint(): Viewpoint {
    const { self, peers } = this;
    const own = this.messenger.isConnected ? this.presence() : undefined;
    const presenceOf = (id: string) =>
      id === self ? own : peers.isHeard(id) ? peers.presenceOf(id) : undefined;
    return { self, host: this.lobby.host ?? "", presenceOf };
  }

  private entry(): Entry {
    const status = this.link.status.value;
    if (this.refusal) return { name: "refused", reason: this.refusal };
    if (this.lobby.state) return { name: "admitted" };
    return status.name === "connecting" ? status : { name: "waiting" };
  }

  private describe(): RoomView {
    const { state, isHost } = this.lobby;
    const { build } = this.device.profile();
    const game = state?.choice.game ?? "";
    return {
      code: this.memory.code,
      entry: this.entry(),
      isConnected: this.messenger.isConnected,
      isHost,
      ...(state
        ? describeLobby(state, this.viewpoint())
        : { members: [], seats: [], nextInLine: null, canStart: false }),
      isLocked: state?.isLocked ?? false,
      choice: state && isGameId(game) ? { ...state.choice, game } : null,
      next: this.configs.configOf(state?.next) ?? null,
      planFailure: this.hosting.next.failure ?? this.configs.failure ?? null,
      isStarting: this.hosting.isStarting,
      roundId: this.round?.id ?? null,
      gameSpeed: (state?.round ?? state?.next)?.gameSpeed ?? GAME_SPEED.max,
      playback: this.playback,
      isOtherBuildWaiting: this.peers.present.some(([, presence]) => presence.build !== build),
    };
  }

  private publishView(): void {
    const view = this.describe();
    const textOf = (one: RoomView) => JSON.stringify({ ...one, next: null });
    const shown = this.view.value;
    if (view.next !== shown.next || textOf(view) !== textOf(shown)) this.view.set(view);
  }
}
