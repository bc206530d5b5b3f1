/** A room as this device's screens and rounds use it: what they can do, and what they show. */

import { isGameId } from "../../games/registry.ts";
import type { RoundConfig } from "../../shared/formats/replay.ts";
import { GAME_SPEED } from "../../shared/formats/settings.ts";
import type {
  Emote,
  Playback,
  Role,
  RoomRound,
  RoomState,
} from "../../shared/online/room-messages.ts";
import { withSidesChanged } from "../../shared/seating.ts";
import { EMPTY_TALLY, type Tally } from "../../shared/tally.ts";
import { Observable } from "../observable.ts";
import { describeLobby } from "./describe-room.ts";
import type { Link } from "./link.ts";
import {
  isMember,
  withoutRound,
  withRemoved,
  withSeat,
  withSeatCount,
  withSeatPassed,
} from "./lobby.ts";
import type { Plan } from "./next-round.ts";
import type { RoomDevice, RoomMemory } from "./room-device.ts";
import { RoomProtocol } from "./room-protocol.ts";
import { type FinishedRound, tallyToShow } from "./room-tally.ts";
import type { Entry, RoomView } from "./room-view.ts";

/** A started round, once this device has loaded it. */
export interface CurrentRound extends RoomRound {
  config: RoundConfig;
  sources?: string[];
}

export function seatsOwnedBy({ config, owners }: CurrentRound, device: string): number[] {
  return [...config.seats.keys()].filter((seat) => owners[seat] === device);
}

export class Room {
  readonly view: Observable<RoomView>;
  /** Gets the members' round packets. */
  onPacket?: (device: string, packet: string) => void;
  /** Of the latest round, for `window.arcade.room()`. */
  counters = { confirmedTick: 0, rollbacks: 0, stalledTicks: 0 };
  private readonly protocol: RoomProtocol;

  /** With a `seatCount`, this device opens the room. */
  constructor(
    private readonly link: Link,
    private readonly device: RoomDevice,
    private readonly memory: RoomMemory,
    seatCount?: number,
  ) {
    const listener = {
      onChange: () => this.publishView(),
      onPacket: (from: string, packet: string) => this.onPacket?.(from, packet),
    };
    this.protocol = new RoomProtocol(link, device, memory, listener, seatCount);
    this.view = new Observable(this.describe());
  }

  get self(): string {
    return this.protocol.self;
  }

  get plan(): Plan | undefined {
    return this.protocol.hosting.plan;
  }

  get round(): CurrentRound | undefined {
    const round = this.protocol.lobby.state?.round;
    const config = this.protocol.configs.configOf(round);
    const { started } = this.protocol.hosting;
    const sources = started?.id === round?.id ? started?.sources : undefined;
    return round && config ? { ...round, config, sources } : undefined;
  }

  /** Of these devices, those that have left the room or are in the background. */
  absentAmong(devices: readonly string[]): string[] {
    const { peers, lobby } = this.protocol;
    const isOut = (id: string) => lobby.state !== null && !isMember(lobby.state, id);
    return devices.filter((id) => isOut(id) || peers.hasLeft(id) || peers.presenceOf(id)?.isAway);
  }

  /** Call it several times a second. */
  update(): void {
    this.protocol.update();
  }

  setRole(role: Role): void {
    this.memory.role = role;
    this.update();
  }

  setPeople(people: number): void {
    this.memory.people = people;
    this.update();
  }

  choose(plan: Plan): void {
    this.protocol.hosting.choose(plan);
    this.update();
  }

  setSeatCount(count: number): void {
    this.edit((state) => withSeatCount(state, count));
  }

  setSeat(seat: number, holder: "computer" | null): void {
    this.edit((state) => withSeat(state, seat, holder));
  }

  changeSides(): void {
    this.edit((state) => ({ ...state, seats: withSidesChanged(state.seats) }));
  }

  /** To the next in line. */
  passSeat(seat: number): void {
    const { nextInLine } = this.view.value;
    if (nextInLine) this.edit((state) => withSeatPassed(state, seat, nextInLine.id));
  }

  remove(device: string): void {
    if (device === this.self || !this.protocol.lobby.isHost) return;
    this.protocol.messenger.send(device, { type: "refusal", reason: "removed" });
    this.edit((state) => withRemoved(state, device));
  }

  setLocked(isLocked: boolean): void {
    this.edit((state) => ({ ...state, isLocked }));
  }

  start(): void {
    this.protocol.hosting.isStarting = true;
    this.update();
  }

  playNext(plan: Plan): void {
    this.protocol.hosting.choose(plan);
    this.start();
  }

  /** `changes` are to the setup, as for a checkpoint. */
  playAgain(changes?: object): void {
    const { round, plan } = this;
    if (!round || !plan) return;
    const config = { ...round.config, setup: { ...round.config.setup, ...changes } };
    this.protocol.hosting.choose(plan, { config, sources: round.sources });
    this.start();
  }

  /** Adds a round to the room's tally. Every device calls it, and the host's call counts. */
  tallyRound(finished: FinishedRound): void {
    this.protocol.hosting.finished = finished;
    this.update();
  }

  setTally(tally: Tally): void {
    this.edit((state) => ({ ...state, tally }));
  }

  toLobby(): void {
    this.protocol.hosting.isStarting = false;
    this.edit(withoutRound);
  }

  setPlayback(changes: Partial<Pick<Playback, "pausedBy" | "speed">>): void {
    const revision = this.protocol.playback.revision + 1;
    this.protocol.playback = { ...this.protocol.playback, ...changes, revision, by: this.self };
    this.protocol.messenger.broadcast({ type: "playback", playback: this.protocol.playback });
    this.update();
  }

  sendEmote(emote: Emote): void {
    if (this.protocol.emotes.show("sent", this.self, emote, this.device.now()))
      this.protocol.messenger.broadcast({ type: "emote", emote });
  }

  /** Returns the function that stops listening. */
  onEmote(listener: (device: string, emote: Emote) => void): () => void {
    return this.protocol.emotes.subscribe(listener);
  }

  /** To all members, or to one. */
  sendPacket(packet: string, device?: string): void {
    if (device) this.protocol.messenger.send(device, packet);
    else this.protocol.messenger.broadcast(packet);
  }

  /** Gives up this device's seats. */
  leave(): void {
    this.protocol.leave();
  }

  /** Keeps them, and tells the others not to wait. */
  close(): void {
    this.protocol.close();
  }

  private edit(edit: (state: RoomState) => RoomState): void {
    this.protocol.lobby.change(edit);
    this.update();
  }

  private entry(): Entry {
    const status = this.link.status.value;
    if (this.protocol.refusal) return { name: "refused", reason: this.protocol.refusal };
    if (this.protocol.lobby.state) return { name: "admitted" };
    return status.name === "connecting" ? status : { name: "waiting" };
  }

  private describe(): RoomView {
    const { state, isHost } = this.protocol.lobby;
    const { build } = this.device.profile();
    const game = state?.choice.game ?? "";
    return {
      code: this.memory.code,
      entry: this.entry(),
      isConnected: this.protocol.messenger.isConnected,
      isHost,
      ...(state
        ? describeLobby(state, this.protocol.viewpoint())
        : { members: [], seats: [], nextInLine: null, canStart: false }),
      isLocked: state?.isLocked ?? false,
      people: this.memory.people,
      tally: state ? tallyToShow(state) : EMPTY_TALLY,
      talliedRound: state?.talliedRound ?? null,
      choice: state && isGameId(game) ? { ...state.choice, game } : null,
      next: this.protocol.configs.configOf(state?.next) ?? null,
      planFailure: this.protocol.hosting.next.failure ?? this.protocol.configs.failure ?? null,
      isStarting: this.protocol.hosting.isStarting,
      roundId: this.round?.id ?? null,
      gameSpeed: (state?.round ?? state?.next)?.gameSpeed ?? GAME_SPEED.max,
      playback: this.protocol.playback,
      isOtherBuildWaiting: this.protocol.peers.present.some(
        ([, presence]) => presence.build !== build,
      ),
    };
  }

  private publishView(): void {
    const view = this.describe();
    const textOf = (one: RoomView) => JSON.stringify({ ...one, next: null });
    const shown = this.view.value;
    if (view.next !== shown.next || textOf(view) !== textOf(shown)) this.view.set(view);
  }
}
