/** An online round among simulated devices, each with the real session and frame clock. */

import { tickRate } from "../../../src/games/registry.ts";
import { FrameClock } from "../../../src/main/round/frame-clock.ts";
import type { ActionList } from "../../../src/shared/actions.ts";
import type { Replay, RoundConfig } from "../../../src/shared/formats/replay.ts";
import type { Frame } from "../../../src/shared/snapshot.ts";
import type { AutopilotFactory, GameDefinition } from "../../../src/worker/core/definition.ts";
import type { OnlineStatus } from "../../../src/worker/online/exchange.ts";
import { OnlineSession } from "../../../src/worker/online/online-session.ts";
import { accepted } from "../rounds.ts";
import { type Conditions, Network } from "./network.ts";

export interface Script {
  game: GameDefinition;
  config: RoundConfig;
  autopilot: AutopilotFactory;
  owners: (string | null)[];
  spectators?: string[];
  vocabulary?: string[];
  conditions: Conditions;
  seed?: number;
  /** What is pressed on a track when the device's clock has asked for `count` ticks in all. */
  press(track: number, count: number): ActionList;
}

export class Device {
  session!: OnlineSession;
  status!: OnlineStatus;
  /** A device that is off runs nothing, as a locked phone or a closed tab. */
  isOn = true;
  isConnected = true;
  isHidden = false;
  framePeriod = 1000 / 60;
  nextFrame = 0;
  sent: string[] = [];
  onFrame?: (frame: Frame) => void;
  /** The ticks that its clock has asked for. */
  asked = 0;
  private clock!: FrameClock;
  private shownTick = 0;

  constructor(
    readonly id: string,
    private readonly round: SimulatedRound,
  ) {
    this.reload();
  }

  get replay(): Replay {
    return this.session.save().replay;
  }

  reload(saved?: Replay): void {
    const { game, config, owners, autopilot, vocabulary = [] } = this.round.script;
    const setup = { id: "round", config, owners, vocabulary, self: this.id };
    const earlier = saved && { input: saved, ticks: saved.ticks };
    this.session = accepted(OnlineSession.open(game, { ...setup, saved: earlier }, autopilot));
    this.clock = new FrameClock(this.round.tickRate);
    this.shownTick = 0;
  }

  runFrame(): void {
    const { network, script, isPaused, devices, absent, speed } = this.round;
    const { clock, id } = this;
    const arrived = network.receive(id);
    if (!this.isOn) return;
    const isRunning = !isPaused && !this.isHidden;
    clock.speed = speed * (this.status?.pace ?? 1);
    if (isRunning) clock.tickTo(network.now);
    else clock.reset(this.shownTick);
    const ticks = isRunning ? clock.takeTicks() : 0;
    const actions =
      ticks > 0 ? script.owners.map((_, track) => script.press(track, this.asked)) : undefined;
    this.asked += ticks;

    const inbox = this.isConnected
      ? arrived.map(({ from, payload }) => ({ from, packet: payload }))
      : [];
    const { outbox, status } = this.session.exchange({
      ...{ ticks, actions, inbox, isPaused, absent },
      now: network.now,
      tickRate: this.round.tickRate * speed,
      isConnected: this.isConnected,
      isAway: this.isHidden,
    });
    this.status = status;
    clock.shift(status.tick - this.shownTick - ticks);
    this.shownTick = status.tick;
    this.onFrame?.(this.session.takeFrame());
    for (const { to, packet } of this.isConnected ? outbox : []) {
      this.sent.push(packet);
      for (const other of devices) {
        if (other !== this && (to ?? other.id) === other.id) network.send(id, other.id, packet);
      }
    }
  }
}

export class SimulatedRound {
  readonly network: Network<string>;
  readonly tickRate: number;
  readonly devices: Device[];
  isPaused = false;
  speed = 1;
  /** The devices that the room knows to have left. */
  absent: string[] = [];

  constructor(readonly script: Script) {
    const { owners, spectators = [], conditions, seed = 1, config, game } = script;
    this.network = new Network(conditions, seed);
    this.tickRate = config.game === "toy" ? game.ticksPerSecond : tickRate(config);
    const ids = new Set([...owners.filter((owner) => owner !== null), ...spectators]);
    this.devices = [...ids].map((id) => new Device(id, this));
    // No two displays refresh at one moment.
    for (const [index, device] of this.devices.entries()) device.nextFrame = 5.3 * index;
  }

  device(id: string): Device {
    const device = this.devices.find((one) => one.id === id);
    if (!device) throw new Error(`No device is called ${id}`);
    return device;
  }

  run(milliseconds: number): void {
    this.runUntil(() => false, milliseconds);
  }

  /** Returns the time that it took, or infinity if the condition did not come about. */
  runUntil(isDone: () => boolean, limit: number): number {
    const { network, devices } = this;
    const start = network.now;
    for (;;) {
      const due = devices.reduce((one, other) => (other.nextFrame < one.nextFrame ? other : one));
      if (due.nextFrame > start + limit) break;
      network.now = due.nextFrame;
      due.nextFrame += due.framePeriod;
      due.runFrame();
      if (devices.every(({ status, isOn }) => status || !isOn) && isDone())
        return network.now - start;
    }
    network.now = start + limit;
    return Number.POSITIVE_INFINITY;
  }

  /** Pauses, and waits until every device has confirmed one tick. */
  settle(): number {
    this.isPaused = true;
    this.run(1000);
    const ticks = () => new Set(this.devices.map(({ status }) => status.confirmedTick));
    const isSettled = () => this.devices.every(({ status }) => !status.isCatchingUp);
    return this.runUntil(() => ticks().size === 1 && isSettled(), 20_000);
  }
}
