/** Real rooms on a simulated network, with a relay that only forwards. */

import { Failure } from "../../../src/main/failure.ts";
import { Observable } from "../../../src/main/observable.ts";
import { Room } from "../../../src/main/online/room.ts";
import { Network } from "../../worker/online/network.ts";

export const PLAN = { game: "tanks", level: 1, difficulty: "normal" } as const;

const STEP = 50;

export class Phone {
  readonly id: string;
  readonly profile = { build: "one", input: "touch", gameSpeed: 100, isAway: false, names: [] };
  room?: Room;
  link;
  memory = null;
  audience: string[] = [];
  /** Every payload that the relay has given it. */
  readonly heard = [];
  sentBytes = 0;
  private listener;

  constructor(
    private readonly world: World,
    name: string,
  ) {
    this.id = name.padEnd(12, "_");
    this.profile.names = [name, `${name} 2`];
  }

  get view() {
    return this.room.view.value;
  }

  get isConnected(): boolean {
    return this.link.status.value.name === "connected";
  }

  set isConnected(isConnected: boolean) {
    const connecting = { name: "connecting", hasFailed: true };
    this.link.status.set(isConnected ? { name: "connected", self: this.id } : connecting);
  }

  /** Also as a reload does, from what was remembered. */
  open({ seatCount = undefined, ...changes } = {}): this {
    const { world } = this;
    const stranger = { code: "ACDEFH", self: "", role: "player", people: 1, state: null };
    const memory = { ...stranger, configs: {}, ...structuredClone(this.memory), ...changes };
    this.link = {
      status: new Observable({ name: "connecting", hasFailed: false }),
      roundTrip: 40,
      onMessage: (listener) => Object.assign(this, { listener }),
      setAudience: (audience) => Object.assign(this, { audience }),
      broadcast: (payload) => this.post(this.audience, payload),
      send: (to, payload) => this.post([to], payload),
      announce: (payload) =>
        this.post(
          world.phones.map(({ id }) => id),
          payload,
        ),
      close: () => Object.assign(this, { isConnected: false }),
    };
    const device = {
      now: () => world.network.now,
      profile: () => this.profile,
      prepare: (draft) => world.prepare(draft),
      load: async (packed) => JSON.parse(packed),
      remember: (latest) => Object.assign(this, { memory: structuredClone(latest) }),
      onClose() {},
    };
    this.room = new Room(this.link, device, memory, seatCount);
    this.isConnected = true;
    return this;
  }

  post(recipients: readonly string[], payload: unknown): void {
    if (!this.isConnected) return;
    const text = JSON.stringify(payload);
    this.sentBytes += text.length;
    for (const to of recipients) if (to !== this.id) this.world.network.send(this.id, to, text);
  }

  step(): void {
    for (const { from, payload } of this.world.network.receive(this.id)) {
      if (!this.isConnected) continue;
      this.heard.push(JSON.parse(payload));
      this.listener(from, JSON.parse(payload));
    }
    this.room.update();
  }
}

export class World {
  readonly network: Network<string>;
  readonly phones: Phone[] = [];
  /** Makes a config this many characters longer. */
  padding = 0;
  private rounds = 0;

  constructor(conditions = { roundTrip: 100 }, seed = 1) {
    this.network = new Network(conditions, seed);
  }

  add(name: string): Phone {
    const phone = new Phone(this, name);
    this.phones.push(phone);
    return phone;
  }

  async prepare({ plan, seats, rematch, inputs }) {
    if (plan.mode === "custom" && !plan.extra?.map) throw new Failure({ kind: "missing-file" });
    const setup = rematch?.config.setup ?? { ...plan, inputs, map: "x".repeat(this.padding) };
    const config = { game: plan.game, setup, seats, seed: 1, practice: false };
    return { id: `round-${++this.rounds}`, config, packed: JSON.stringify(config) };
  }

  async run(milliseconds: number): Promise<void> {
    for (let passed = 0; passed < milliseconds; passed += STEP) {
      this.network.now += STEP;
      for (const phone of this.phones) phone.step();
      await new Promise(setImmediate);
    }
  }
}

/** A host called Ada, and these guests. */
export async function gather(guests = ["Ben"], world = new World()) {
  const host = world.add("Ada").open({ plan: PLAN, seatCount: 2 });
  await world.run(500);
  for (const name of guests) {
    world.add(name).open();
    await world.run(1500);
  }
  const [, guest, third] = world.phones;
  return { world, host, guest, third };
}
