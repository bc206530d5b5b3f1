/**
 * One device's side of an online round, with rollback. It knows no game and no transport, and has no
 * clock: each call brings the time and the packets that came, and returns those to send.
 */

import type { ActionList } from "../../shared/actions.ts";
import { accept, refuse } from "../../shared/checked.ts";
import type { Loaded } from "../../shared/formats/format.ts";
import { InputLog } from "../../shared/formats/input-log.ts";
import type { Replay, RoundConfig, RoundInput } from "../../shared/formats/replay.ts";
import { hashText } from "../../shared/hash.ts";
import type { Frame } from "../../shared/snapshot.ts";
import type { AutopilotFactory, GameDefinition } from "../core/definition.ts";
import { type Recording, startRecording } from "../core/recording.ts";
import type { Run } from "../core/run.ts";
import type { Save } from "../core/session.ts";
import type { TickInput } from "./agreed-log.ts";
import { ConfirmedRun } from "./confirmed-run.ts";
import type { Desync } from "./desync-check.ts";
import type { Standing } from "./election.ts";
import { InputAgreement } from "./input-agreement.ts";
import { LocalInput } from "./local-input.ts";
import { Outbox, type Outgoing } from "./outbox.ts";
import { decodePacket, type PacketFormat } from "./packet.ts";
import { Prediction } from "./prediction.ts";
import { Roster } from "./roster.ts";
import { TimeSync } from "./time-sync.ts";
import { TIMING, TickRate } from "./timing.ts";

export interface OnlineSetup {
  /** The round's id. */
  id: string;
  config: RoundConfig;
  self: string;
  /** For each seat and then each bot: the device that plays it, or null for the computer. */
  owners: readonly (string | null)[];
  vocabulary: readonly string[];
  /** The first `ticks` of `input` are what this device had confirmed before a reload. */
  saved?: { input: RoundInput; ticks: number };
}

export interface OnlineRequest {
  /** Milliseconds. */
  now: number;
  /** How many ticks are due. With none, the call only exchanges packets. */
  ticks: number;
  /** One list for each track. Held actions last until a later call brings others. */
  actions?: readonly ActionList[];
  inbox: readonly { from: string; packet: string }[];
  /** Ticks a second, with the agreed speed. */
  tickRate: number;
  isConnected: boolean;
  isPaused: boolean;
  isAway: boolean;
  /** Devices that are known to have left, or to be in the background. */
  absent: readonly string[];
}

export interface OnlineStatus {
  tick: number;
  confirmedTick: number;
  inputDelay: number;
  /** A multiplier for this device's clock, which keeps it level with the others. */
  pace: number;
  isCatchingUp: boolean;
  isOver: boolean;
  /** Tracks. */
  waitingFor: number[];
  minded: number[];
  rollbacks: number;
  stalledTicks: number;
  desyncs: number;
}

export interface OnlineAnswer {
  outbox: Outgoing[];
  status: OnlineStatus;
}

/** A desync, with this device's round as it stood before it was mended. */
export interface DesyncReport extends Desync {
  replay: Replay;
}

/** Ticks for each call while catching up, so that no call takes long. */
const CATCH_UP_TICKS = 4000;
/** A state that differs again at once cannot be mended, so it is not rebuilt without end. */
const MENDING = { interval: 10_000, most: 5 };
/** Milliseconds. A device whose frames stop, though nobody has paused, counts as away. */
const LONGEST_FRAME = 1500;

export class OnlineSession {
  readonly desyncs: DesyncReport[] = [];
  private readonly roster: Roster;
  private readonly rate: TickRate;
  private readonly format: PacketFormat;
  private readonly agreement: InputAgreement;
  private readonly timeSync: TimeSync;
  private readonly local: LocalInput;
  private readonly outbox: Outbox;
  private readonly prediction: Prediction;
  private confirmed: ConfirmedRun;
  private rewrites = 0;
  private isCatchingUp = true;
  private isAway = false;
  private stalledTicks = 0;
  private stall: { since: number; blockers: number[] } | null = null;
  private tickedAt?: number;
  private mendedAt = Number.NEGATIVE_INFINITY;

  private constructor(
    private readonly recording: Recording,
    { id, self, owners, vocabulary }: OnlineSetup,
    saved: TickInput[],
    createAutopilot: AutopilotFactory,
  ) {
    const { game, config } = recording;
    const roster = new Roster(self, owners);
    const rate = new TickRate(game.ticksPerSecond);
    const agreement = new InputAgreement(roster, rate, saved);
    const players = roster.players.length;
    const own = roster.tracksOf(roster.ownNumber);
    const bots = own.filter((track) => track >= config.seats.length);
    const tracks = { people: own.filter((track) => !bots.includes(track)), bots };
    [this.roster, this.rate, this.agreement] = [roster, rate, agreement];
    this.format = { round: hashText(id), tracks: owners.length, players, vocabulary };
    this.timeSync = new TimeSync(players, roster.ownNumber, rate);
    this.local = new LocalInput(agreement, tracks, (track) => createAutopilot(config.setup, track));
    this.outbox = new Outbox(agreement, roster, rate, this.format);
    this.confirmed = new ConfirmedRun(recording);
    this.prediction = new Prediction(game, agreement.predict.bind(agreement), this.confirmed.run);
  }

  static open(
    game: GameDefinition,
    setup: OnlineSetup,
    createAutopilot: AutopilotFactory,
  ): Loaded<OnlineSession> {
    const recording = startRecording(game, setup.config);
    if (!recording.ok) return recording;
    if (setup.owners.length !== recording.value.inputLogs.length)
      return refuse({ code: "invalid", field: "owners" });
    return accept(new OnlineSession(recording.value, setup, inputsOf(setup), createAutopilot));
  }

  get config(): RoundConfig {
    return this.recording.config;
  }

  /** What the players see, which once the round is over is what was confirmed. */
  get run(): Run {
    return this.confirmed.result ? this.confirmed.run : this.prediction.run;
  }

  exchange(request: OnlineRequest): OnlineAnswer {
    const { now, actions, isPaused } = request;
    this.rate.perSecond = request.tickRate;
    if (request.ticks > 0 || isPaused || this.isCatchingUp) this.tickedAt = now;
    this.isAway = request.isAway || now - (this.tickedAt ?? now) > LONGEST_FRAME;
    this.roster.update(now, request.isConnected, request.absent);
    if (actions) this.local.set(actions);

    for (const { from, packet } of request.inbox) this.receive(from, packet, request);
    this.agreement.election.update(this.standing);
    if (this.agreement.election.leads) this.reviewSeats(now);
    this.mend(now);
    this.settle();
    this.play(isPaused ? this.ticksToOthers() : request.ticks, request);
    this.settle();
    return { outbox: this.send(request), status: this.status(now) };
  }

  takeFrame(): Frame {
    return this.prediction.takeFrame(this.confirmed.result);
  }

  save(): Save {
    return this.confirmed.save();
  }

  private get standing(): Standing {
    const { log, confirmed } = this.agreement;
    const isOver = this.confirmed.result !== null && this.rewrites === this.agreement.rewrites;
    return { logLength: log.length, confirmed, isOver, isAway: this.isAway };
  }

  private receive(device: string, text: string, { now, isPaused }: OnlineRequest): void {
    const { roster, agreement } = this;
    const packet = decodePacket(text, this.format);
    const player = roster.players.indexOf(device);
    if (!packet || device === roster.self || !roster.accept(device, packet) || player < 0) return;
    agreement.hear(player, packet, this.standing, now);
    this.timeSync.hear(player, packet, this.prediction.tick, !isPaused && !this.stall);
    const isComparable =
      agreement.isSynced && packet.isSynced && agreement.election.isShared(packet);
    if (!isComparable) this.confirmed.checks.forgetOthers();
    else if (packet.check) this.confirmed.checks.hear(player, packet.check);
  }

  /** On the leader: gives a seat to the computer, or back to its player. */
  private reviewSeats(now: number): void {
    const { roster, agreement, stall } = this;
    const waited = Math.min(now - (stall?.since ?? now), roster.silence.listeningTime);
    const isStuck = (player: number) =>
      waited >= TIMING.timeout && stall?.blockers.includes(player);
    const isBack = (player: number) => {
      const packet = roster.packetOf(player);
      if (!packet?.isSynced || !roster.isHeard(player)) return false;
      const window = this.rate.span(TIMING.prediction);
      const hasLog = agreement.log.length - packet.logLength < this.rate.span(TIMING.unconfirmed);
      const isLevel = Math.abs(this.timeSync.leadOver(player)) <= window / 2;
      return agreement.election.isShared(packet) && packet.offers.length > 0 && hasLog && isLevel;
    };
    agreement.minded = roster.others.filter(
      (player) =>
        roster.isGone(player) ||
        (agreement.minded.includes(player) ? !isBack(player) : isStuck(player)),
    );
  }

  /** Starts again from the first tick if the log was rewritten, or if the state differs. */
  private mend(now: number): void {
    const canMend = now - this.mendedAt >= MENDING.interval && this.desyncs.length < MENDING.most;
    const isRewritten = this.rewrites !== this.agreement.rewrites;
    const desync = canMend && !isRewritten && this.confirmed.checks.find();
    if (desync) {
      this.desyncs.push({ ...desync, replay: this.confirmed.replay() });
      this.mendedAt = now;
    }
    if (!desync && !isRewritten) return;
    this.rewrites = this.agreement.rewrites;
    this.confirmed = new ConfirmedRun(this.recording);
    this.isCatchingUp = true;
  }

  /** Brings the log, the prediction and the confirmed run up to date with what is known. */
  private settle(): void {
    const { agreement, prediction, confirmed, rate } = this;
    const target = this.targetTick();
    const isFar =
      target !== undefined && Math.abs(target - prediction.tick) > rate.span(TIMING.jump);
    this.isCatchingUp ||= isFar && !confirmed.result;
    if (!this.isCatchingUp) this.local.fill(prediction.tick);
    agreement.commit();
    agreement.confirm(Math.max(prediction.tick, agreement.log.length) + rate.span(TIMING.timeout));
    if (this.isCatchingUp) this.catchUp(target);
    else if (!confirmed.result) this.follow();
  }

  private follow(): void {
    const { agreement, prediction, confirmed } = this;
    prediction.correct(confirmed.run);
    confirmed.playUntil(agreement.log, Math.min(agreement.confirmed, prediction.tick));
    prediction.forgetUpTo(confirmed.run.tick);
  }

  /** Where the round is, according to its leader. */
  private targetTick(): number | undefined {
    const { election, log, isSynced } = this.agreement;
    if (election.leader === null || !isSynced) return undefined;
    if (!election.leads) return this.roster.packetOf(election.leader)?.tick;
    const isLevel = Math.abs(this.prediction.tick - log.length) <= this.rate.span(TIMING.timeout);
    return isLevel ? Math.max(this.prediction.tick, this.agreement.confirmed) : log.length;
  }

  private catchUp(target: number | undefined): void {
    const { agreement, confirmed } = this;
    const { run } = confirmed;
    const until = Math.min(agreement.confirmed, target ?? Infinity, run.tick + CATCH_UP_TICKS);
    confirmed.playUntil(agreement.log, until);
    const isNear = target !== undefined && target - run.tick <= this.rate.span(TIMING.unconfirmed);
    this.isCatchingUp = !isNear && !confirmed.result;
    this.prediction.jump(run, isNear && !confirmed.result ? target : run.tick);
  }

  /** In a pause, every device stops at the tick of the one that was furthest on. */
  private ticksToOthers(): number {
    const ticks = this.agreement.active.map((player) => this.roster.packetOf(player)?.tick ?? 0);
    const behind = Math.max(0, ...ticks) - this.prediction.tick;
    return Math.min(behind, this.rate.span(TIMING.prediction));
  }

  private play(ticks: number, { now, isPaused }: OnlineRequest): void {
    const { agreement, prediction } = this;
    if (isPaused) this.stall = null;
    if (this.isCatchingUp || this.confirmed.result) return;
    const delay = this.timeSync.inputDelay(agreement.active);
    for (let played = 0; played < ticks; played++) {
      const blockers = agreement.blockersOf(prediction.tick);
      if (blockers.length > 0) {
        if (isPaused) return;
        this.stall = { since: this.stall?.since ?? now, blockers };
        this.stalledTicks += ticks - played;
        return;
      }
      this.stall = null;
      this.local.offer(prediction.tick, delay, () => this.recording.game.snapshot(this.run.state));
      prediction.step();
    }
  }

  private send({ now, isPaused }: OnlineRequest): Outgoing[] {
    const { isOver, isAway } = this.standing;
    const { advantages } = this.timeSync;
    const header = { isOver, isAway, advantages, tick: this.prediction.tick };
    const isMoving = this.roster.ownNumber >= 0 && !isPaused && !isOver && !isAway;
    const { latest } = this.confirmed.checks;
    return this.outbox.take(now, header, latest, this.local.signature, isMoving);
  }

  private status(now: number): OnlineStatus {
    const { roster, agreement, timeSync, stall } = this;
    const { active, minded, election } = agreement;
    const { isOver } = this.standing;
    const isStalled = stall !== null && now - stall.since >= TIMING.warning;
    const isLate = (player: number) =>
      roster.silenceOf(player) >= TIMING.warning || (isStalled && stall.blockers.includes(player));
    const isWaitedFor = roster.ownNumber >= 0 && !minded.includes(roster.ownNumber);
    const tracksOf = (players: readonly number[]) => players.flatMap((one) => roster.tracksOf(one));
    return {
      tick: this.prediction.tick,
      confirmedTick: this.confirmed.run.tick,
      inputDelay: timeSync.inputDelay(active),
      pace: isWaitedFor ? timeSync.paceAmong(active) : timeSync.paceBehind(election.leader ?? 0),
      isCatchingUp: this.isCatchingUp,
      isOver,
      waitingFor: isOver ? [] : tracksOf(active.filter(isLate)),
      minded: isOver ? [] : tracksOf(minded),
      rollbacks: this.prediction.rollbacks,
      stalledTicks: this.stalledTicks,
      desyncs: this.desyncs.length,
    };
  }
}

/** A save that does not fit is ignored: the other devices have the log. */
function inputsOf({ saved, owners }: OnlineSetup): TickInput[] {
  const logs = saved?.input.tracks.map((track) => InputLog.read(track, saved.input.ticks)) ?? [];
  if (!saved || logs.length !== owners.length || !logs.every((log) => log !== null)) return [];
  return Array.from({ length: saved.ticks }, (_, tick) => logs.map((log) => log.at(tick)));
}
