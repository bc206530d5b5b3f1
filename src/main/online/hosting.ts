/** What the host does for the room: it admits people, seats them, and sets up and starts rounds. */

import { modeOf } from "../../games/modes.ts";
import { isGameId } from "../../games/registry.ts";
import { GAME_SPEED } from "../../shared/formats/settings.ts";
import { hashData } from "../../shared/hash.ts";
import { MAX_MEMBERS } from "../../shared/online/relay.ts";
import type { Choice, Presence, RoomState } from "../../shared/online/room-messages.ts";
import type { Viewpoint } from "./describe-room.ts";
import { describeLobby } from "./describe-room.ts";
import {
  deviceIn,
  holdersOf,
  isMember,
  refusalFor,
  seatsOf,
  withMember,
  withoutMember,
  withoutRound,
  withSeatCount,
  withSeatsFilled,
} from "./lobby.ts";
import type { Messenger } from "./messenger.ts";
import type { Draft, NextRound, Plan } from "./next-round.ts";
import type { Peers } from "./peers.ts";
import { type FinishedRound, withRoundTallied } from "./room-tally.ts";
import type { SharedLobby } from "./shared-lobby.ts";

export function choiceOf({ game, mode, level, difficulty }: Choice): Choice {
  return { game, mode, level, difficulty };
}

export class Hosting {
  /** Whether the next round starts as soon as it can. */
  isStarting = false;
  /** The bots' code for the round that this device last started. */
  started?: { id: string; sources?: string[] };
  /** The latest round that ended here and counts, in case this device is or becomes the host. */
  finished?: FinishedRound;
  private rematch?: Draft["rematch"];
  /** The last that was heard of each member, so that one who falls silent changes no draft. */
  private readonly profiles = new Map<string, Pick<Presence, "input" | "gameSpeed">>();

  constructor(
    private readonly lobby: SharedLobby,
    private readonly peers: Peers,
    private readonly messenger: Messenger,
    readonly next: NextRound,
    private ownPlan: Plan | undefined,
  ) {}

  /** This device's own plan, unless the lobby's choice was made on another. */
  get plan(): Plan | undefined {
    const { ownPlan } = this;
    const choice = this.lobby.state?.choice;
    if (!choice || (ownPlan && hashData(choiceOf(ownPlan)) === hashData(choice))) return ownPlan;
    return isGameId(choice.game) ? { ...choice, game: choice.game } : undefined;
  }

  choose(plan: Plan, rematch?: Draft["rematch"]): void {
    [this.ownPlan, this.rematch, this.isStarting] = [plan, rematch, false];
    this.next.clear();
    const { min } = modeOf(plan.game, plan.mode).players;
    this.lobby.change((state) => ({
      ...withSeatCount(state, Math.max(state.seats.length, min)),
      choice: choiceOf(plan),
      next: null,
    }));
  }

  /** Admits a device or turns it away, and keeps a member's names and role up to date. */
  onPresence(id: string, { names, role, build }: Presence, ownBuild: string): void {
    if (!this.lobby.isUpToDate) return;
    this.lobby.change((state) => {
      const isKnown = isMember(state, id);
      const roomy = isKnown ? state : this.withRoomForOne(state);
      const reason = build !== ownBuild ? "other-build" : !isKnown && refusalFor(roomy, id);
      if (!reason) return withMember(roomy, { id, names, role });
      this.messenger.send(id, { type: "refusal", reason });
      return state;
    });
  }

  update(now: number, viewpoint: Viewpoint): void {
    if (!this.lobby.isHost) this.isStarting = false;
    if (!this.lobby.isUpToDate) return;
    this.lobby.change((current) => {
      const state = this.finished ? withRoundTallied(current, this.finished) : current;
      const gone = state.members.map(({ id }) => id).filter((id) => this.peers.hasLeft(id));
      return this.withNextRound(gone.reduce(withoutMember, state), now, viewpoint);
    });
  }

  private withNextRound(current: RoomState, now: number, viewpoint: Viewpoint): RoomState {
    const { plan, next } = this;
    const state = this.isStarting ? withSeatsFilled(current) : current;
    // The last host chose a map that only its device has.
    if (next.failure?.kind === "missing-file" && plan !== this.ownPlan && state.choice.mode) {
      next.clear();
      return { ...state, choice: { ...state.choice, mode: undefined, level: 1 } };
    }
    if (this.isStarting && (state.seats.includes(null) || next.failure)) {
      this.isStarting = false;
      return withoutRound(state);
    }
    if (!plan || (state.round && !this.isStarting)) return state;
    next.update(now, this.draft(plan, state, viewpoint), viewpoint.self);
    const drafted = { ...state, next: next.ready?.round ?? null };
    if (!this.isStarting || !describeLobby(drafted, viewpoint).canStart) return drafted;
    this.started = next.ready?.prepared;
    [this.isStarting, this.rematch] = [false, undefined];
    next.clear();
    return { ...drafted, round: drafted.next, next: null };
  }

  private draft(plan: Plan, state: RoomState, { presenceOf }: Viewpoint): Draft {
    const owners = state.seats.map(deviceIn);
    const profiles = owners.flatMap((device) => {
      const presence = device && presenceOf(device);
      if (presence) this.profiles.set(device, presence);
      return (device && this.profiles.get(device)) || [];
    });
    const seats = holdersOf(state);
    const { rematch } = this;
    return {
      plan,
      rematch: rematch?.config.seats.length === seats.length ? rematch : undefined,
      seats,
      owners,
      inputs: profiles.map(({ input }) => input),
      gameSpeed: Math.min(GAME_SPEED.max, ...profiles.map(({ gameSpeed }) => gameSpeed)),
    };
  }

  /** In a full room, a spectator who has gone silent gives way. */
  private withRoomForOne(state: RoomState): RoomState {
    if (state.members.length < MAX_MEMBERS) return state;
    const idle = state.members.findLast(
      ({ id }) =>
        id !== this.messenger.self && !this.peers.isHeard(id) && seatsOf(state, id).length === 0,
    );
    return idle ? withoutMember(state, idle.id) : state;
  }
}
