/**
 * This device's copy of the lobby, and the protocol that keeps the copies alike. The host is the
 * first member that is present, so hosting passes on when it goes, and returns with it. Times are
 * milliseconds.
 */

import { hashData } from "../../shared/hash.ts";
import type { Presence, RoomState } from "../../shared/online/room-messages.ts";
import { isMember, nextRevision } from "./lobby.ts";
import type { Messenger } from "./messenger.ts";
import type { Peers } from "./peers.ts";

/** The silence after which the next member hosts. */
const HOST_TIMEOUT = 10_000;
/** A host that is back first listens for what changed without it. */
const LISTENING_TIME = 1000;
const PUBLISH_INTERVAL = 100;
/** Bounds what a made-up revision can do: there is always a higher one. */
const MAX_LEAP = 1_000_000;

export class SharedLobby {
  private highestHeard = 0;
  private stateWhenAway: RoomState | null = null;
  private published = { revision: -1, at: Number.NEGATIVE_INFINITY };

  constructor(
    public state: RoomState | null,
    private readonly peers: Peers,
    private readonly messenger: Messenger,
  ) {}

  get host(): string | undefined {
    const { peers, messenger } = this;
    const isPresent = (id: string) =>
      id === messenger.self || (!peers.hasLeft(id) && peers.silence.of(id) < HOST_TIMEOUT);
    return this.state?.members.find(({ id }) => isPresent(id))?.id;
  }

  get isHost(): boolean {
    return this.state !== null && this.host === this.messenger.self;
  }

  /** Whether this device hosts, and its copy can be trusted to be the latest. */
  get isUpToDate(): boolean {
    const isAlone = this.state?.members.length === 1;
    return this.isHost && (isAlone || this.peers.silence.listeningTime >= LISTENING_TIME);
  }

  /** Call it whenever the clock has moved. */
  noteAbsence(): void {
    if (this.peers.silence.listeningTime === 0) this.stateWhenAway = this.state;
  }

  /** Does nothing on a guest. */
  change(edit: (state: RoomState) => RoomState): void {
    if (!this.state || !this.isHost) return;
    const edited = edit(this.state);
    if (hashData(edited) !== hashData(this.state)) this.state = this.revised(edited);
  }

  publish(now: number): void {
    if (!this.state || !this.isUpToDate || now - this.published.at < PUBLISH_INTERVAL) return;
    if (this.highestHeard > this.state.revision) this.state = this.revised(this.state);
    if (this.published.revision === this.state.revision) return;
    this.published = { revision: this.state.revision, at: now };
    this.messenger.broadcast({ type: "state", state: this.state });
  }

  /** The host mends a member's old copy, and a member brings a returning host up to date. */
  onPresence(device: string, { revision }: Presence): void {
    const { state } = this;
    if (!state || !isMember(state, device)) return;
    if (revision !== null && revision < state.revision + MAX_LEAP)
      this.highestHeard = Math.max(this.highestHeard, revision);
    const isBehind = (revision ?? -1) < state.revision;
    if (isBehind && (this.isUpToDate || device === this.host))
      this.messenger.send(device, { type: "state", state });
  }

  onState(device: string, heard: RoomState): void {
    const { state } = this;
    const isAccepted = state
      ? heard.revision > state.revision && this.trusts(device)
      : isMember(heard, device) && isMember(heard, this.messenger.self);
    if (isAccepted) this.state = heard;
  }

  /** A device that was just away does not know who hosted meanwhile, so any member may tell it. */
  trusts(device: string): boolean {
    const { host = "", peers, stateWhenAway } = this;
    if (device === host) return true;
    const wasAway = stateWhenAway && peers.silence.listeningTime < HOST_TIMEOUT;
    return Boolean(wasAway && isMember(stateWhenAway, device) && !peers.isHeard(host));
  }

  private revised(state: RoomState): RoomState {
    const after = Math.max(state.revision, this.highestHeard);
    return { ...state, revision: nextRevision(state, after, this.messenger.self) };
  }
}
