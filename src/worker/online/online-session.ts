/**
 * One device's side of an online round, with rollback. It knows no game and no transport, and has no
 * clock: each call brings the time and the packets that came, and returns those to send.
 */

import { accept, refuse } from "../../shared/checked.ts";
import type { Loaded } from "../../shared/formats/format.ts";
import { InputLog } from "../../shared/formats/input-log.ts";
import type { RoundConfig } from "../../shared/formats/replay.ts";
import { hashText } from "../../shared/hash.ts";
import type { Frame } from "../../shared/snapshot.ts";
import { autopilotFor } from "../core/autopilot.ts";
import type { AutopilotFactory, GameDefinition } from "../core/definition.ts";
import { type Recording, startRecording } from "../core/recording.ts";
import type { Run } from "../core/run.ts";
import type { Save } from "../core/session.ts";
import type { TickInput } from "./agreed-log.ts";
import { ConfirmedRun } from "./confirmed-run.ts";
import type { Standing } from "./election.ts";
import type {
  DesyncReport,
  OnlineAnswer,
  OnlineRequest,
  OnlineSetup,
  OnlineStatus,
} from "./exchange.ts";
import { Handover } from "./handover.ts";
import { InputAgreement } from "./input-agreement.ts";
import { LocalInput } from "./local-input.ts";
import { Outbox, type Outgoing } from "./outbox.ts";
import { decodePacket, type PacketFormat } from "./packet.ts";
import { Prediction } from "./prediction.ts";
import { Roster } from "./roster.ts";
import { TimeSync } from "./time-sync.ts";
import { TIMING, TickRate } from "./timing.ts";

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
  private readonly handover: Handover;
  private readonly local: LocalInput;
  private readonly outbox: Outbox;
  private readonly prediction: Prediction;
  private confirmed: ConfirmedRun;
  private rewrites = 0;
  private isCatchingUp = true;
  private isAway = false;
  private stalledTicks = 0;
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
    this.handover = new Handover(agreement, roster, this.timeSync, rate);
    this.local = new LocalInput(agreement, tracks, (track) =>
      autopilotFor(createAutopilot, config, track),
    );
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
    if (this.agreement.election.leads) this.handover.review(now);
    this.mend(now);
    this.settle();
    if (this.isCatchingUp || this.confirmed.result) this.handover.noteWaiting([], now);
    else if (isPaused) this.drawLevel(now);
    else this.stalledTicks += this.play(request.ticks, now);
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
    const player = roster.players.indexOf(device);
    const packet = decodePacket(text, this.format, player >= 0);
    if (!packet || device === roster.self || !roster.accept(device, packet) || player < 0) return;
    agreement.hear(player, packet, this.standing, now);
    this.timeSync.hear(player, packet, this.prediction.tick, !isPaused && !this.handover.isWaiting);
    const { election, isSynced } = agreement;
    if (packet.check && isSynced && packet.isSynced && election.isShared(packet))
      this.confirmed.checks.hear(player, packet.check, election.changes);
  }

  /** Starts again from the first tick if the log was rewritten, or if the state differs. */
  private mend(now: number): void {
    const canMend = now - this.mendedAt >= MENDING.interval && this.desyncs.length < MENDING.most;
    const isRewritten = this.rewrites !== this.agreement.rewrites;
    const desync =
      canMend && !isRewritten && this.confirmed.checks.find(this.agreement.election.changes);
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
    const behind = (target ?? prediction.tick) - prediction.tick;
    // Nobody slows down for a spectator or a minded player, so they jump sooner.
    const slack = agreement.isWaitedFor ? 2 * rate.window : rate.window / 2;
    const isFar = behind > slack || -behind > 2 * rate.window;
    // A device in the background plays no ticks, and would stop just short of the result.
    const isLeftBehind = this.isAway && this.roster.heard.some(([, packet]) => packet.isOver);
    this.isCatchingUp ||= (isFar || isLeftBehind) && !confirmed.result;
    if (!this.isCatchingUp) this.local.fill(prediction.tick);
    agreement.commit();
    agreement.confirm(Math.max(prediction.tick, agreement.log.length) + rate.span(TIMING.timeout));
    if (this.isCatchingUp) this.catchUp(target);
    else if (!confirmed.result) this.follow();
  }

  private follow(): void {
    const { agreement, prediction, confirmed } = this;
    // A device that nobody waits for may be ahead of the round, and must be able to go back.
    const furthest = agreement.isWaitedFor ? Infinity : (this.targetTick() ?? 0);
    prediction.correct(confirmed.run);
    confirmed.playUntil(agreement.log, Math.min(agreement.confirmed, prediction.tick, furthest));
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

  /** In a pause, every device stops at the tick of the player who was furthest on. */
  private drawLevel(now: number): void {
    const { agreement, prediction, confirmed, roster } = this;
    const ticks = agreement.active.flatMap((player) => {
      const packet = roster.packetOf(player);
      return packet && agreement.election.isShared(packet) ? [packet.tick] : [];
    });
    const behind = Math.max(confirmed.run.tick, ...ticks) - prediction.tick;
    if (behind > 0) this.play(Math.min(behind, this.rate.window), now);
    else if (behind < 0 && !agreement.isWaitedFor)
      prediction.jump(confirmed.run, prediction.tick + behind);
    this.handover.noteWaiting([], now);
  }

  /** Returns how many ticks it had to wait instead. */
  private play(ticks: number, now: number): number {
    const { agreement, prediction } = this;
    const delay = this.timeSync.inputDelay(agreement.active);
    for (let played = 0; played < ticks; played++) {
      this.handover.noteWaiting(agreement.blockersOf(prediction.tick), now);
      if (this.handover.isWaiting) return ticks - played;
      this.local.offer(prediction.tick, delay, () => this.recording.game.snapshot(this.run.state));
      prediction.step();
    }
    return 0;
  }

  private send({ now, isPaused }: OnlineRequest): Outgoing[] {
    const { isOver, isAway } = this.standing;
    const { advantages } = this.timeSync;
    const header = { isOver, isAway, advantages, tick: this.prediction.tick };
    const isMoving = this.roster.ownNumber >= 0 && !isPaused && !isOver && !isAway;
    // The hash that differed is repeated for a while, or mending could hide it from the other device.
    const desync = now - this.mendedAt < MENDING.interval / 2 && this.desyncs.at(-1);
    const check = desync
      ? { tick: desync.tick, hash: desync.ownHash }
      : this.confirmed.checks.latest;
    return this.outbox.take(now, header, check, this.local.signature, isMoving);
  }

  private status(now: number): OnlineStatus {
    const { roster, agreement, timeSync } = this;
    const { active, minded, election, isWaitedFor } = agreement;
    const { isOver } = this.standing;
    const tracksOf = (players: readonly number[]) => players.flatMap((one) => roster.tracksOf(one));
    return {
      tick: this.prediction.tick,
      confirmedTick: this.confirmed.run.tick,
      inputDelay: timeSync.inputDelay(active),
      pace: isWaitedFor ? timeSync.paceAmong(active) : timeSync.paceBehind(election.leader ?? 0),
      isCatchingUp: this.isCatchingUp,
      isOver,
      waitingFor: isOver ? [] : tracksOf(this.handover.late(now)),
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
