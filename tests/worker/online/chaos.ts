/** One seeded round on a bad network, whose devices come and go. */

import { expect } from "vitest";
import { below, chance, createRandom, pick } from "../../../src/worker/core/random.ts";
import { parseReplay } from "../../../src/worker/core/recording.ts";
import { verify } from "../../../src/worker/core/verify.ts";
import { accepted, range } from "../rounds.ts";
import { gameScript, lastLevelOf, MODES_FOR_SEVERAL, toyScript } from "./scripts.ts";
import { SimulatedRound } from "./simulated-round.ts";

const TROUBLES = 5;
export const SUBJECTS = [...MODES_FOR_SEVERAL, { id: "toy", mode: undefined }];

/** Each starts a trouble, and returns the function that ends it. */
const troubles = {
  offline: (_round, device) => flip(device, "isConnected"),
  locked: (_round, device) => flip(device, "isOn"),
  hidden: (_round, device) => flip(device, "isHidden"),
  paused: (round) => flip(round, "isPaused"),
  killed(round, device, random) {
    const saved = chance(random, 0.7) ? device.replay : undefined;
    round.run(below(random, 3000));
    device.isOn = false;
    return () => {
      device.reload(saved);
      device.isOn = true;
    };
  },
  left(round, device) {
    device.isOn = false;
    round.absent = [...round.absent, device.id];
    return () => {
      round.absent = round.absent.filter((id) => id !== device.id);
      device.reload();
      device.isOn = true;
    };
  },
  /** Both sides still reach a relay, so each believes that the other has gone. */
  split({ network, devices }, device, random) {
    const ids = devices.map(({ id }) => id);
    network.split([device.id, ...ids.filter(() => chance(random, 0.3))], ids);
    return () => network.cuts.clear();
  },
  oneWay({ network, devices }, device, random) {
    network.cuts.add(`${device.id} ${pick(random, devices).id}`);
    return () => network.cuts.clear();
  },
};

const CALM = { isConnected: true, isOn: true, isHidden: false, isPaused: false };

function flip(subject, flag) {
  subject[flag] = !CALM[flag];
  return () => {
    subject[flag] = CALM[flag];
  };
}

async function scriptFor({ id, mode }, random, seed) {
  const ids = ["a", "b", "c", "d"].slice(0, 2 + below(random, 3));
  if (id === "toy") {
    const owners = range(4).map((seat) => ids[seat] ?? pick(random, [...ids, null]));
    return toyScript(owners, 10 + below(random, 40));
  }
  const level = 1 + below(random, lastLevelOf(id, mode));
  const players = 2 + below(random, 3);
  const script = await gameScript(id, { level, mode, players }, seed);
  // A seat beyond the devices is a second person's or the computer's. A bot is always some device's.
  const owners = script.owners.map((_, track) =>
    track < players ? (ids[track] ?? pick(random, [...ids, null])) : pick(random, ids),
  );
  const seats = script.config.seats.map((seat, track) => ({ ...seat, computer: !owners[track] }));
  return { ...script, config: { ...script.config, seats }, owners, spectators: ids };
}

function describe({ devices, script }) {
  const statuses = devices.map(({ id, status }) => `\n${id} ${JSON.stringify(status)}`);
  return JSON.stringify([script.owners, script.conditions]) + statuses.join("");
}

export async function playInChaos(subject, seed) {
  const random = createRandom(seed);
  const conditions = {
    roundTrip: below(random, 350),
    jitter: below(random, 80),
    loss: below(random, 15) / 100,
    duplication: below(random, 10) / 100,
  };
  const script = { ...(await scriptFor(subject, random, seed)), conditions, seed };
  const round = new SimulatedRound(script);
  for (const device of round.devices) device.framePeriod = pick(random, [16.6, 16.7, 33.3]);

  const endings = [];
  for (const _ of range(TROUBLES)) {
    round.run(below(random, 3000));
    const trouble = pick(random, Object.values(troubles));
    endings.push(trouble(round, pick(random, round.devices), random));
    round.run(below(random, 5000));
    while (endings.length > 0 && chance(random, 0.7)) endings.shift()();
  }
  for (const end of endings) end();

  const isWhole = ({ status }) =>
    status.isOver ||
    (!status.isCatchingUp && status.minded.length + status.waitingFor.length === 0);
  round.run(4000);
  const recovery = round.runUntil(() => round.devices.every(isWhole), 15_000);
  expect(recovery, `every player has their seat back: ${describe(round)}`).toBeLessThan(Infinity);
  const before = round.devices[0].status.confirmedTick;
  round.run(2000);
  expect(round.settle(), `all confirm one tick: ${describe(round)}`).toBeLessThan(Infinity);

  const [first, ...others] = round.devices;
  const { replay } = first;
  if (!replay.result) expect(replay.ticks, "the round goes on").toBeGreaterThan(before);
  for (const other of others) expect(other.replay).toEqual(replay);
  for (const { status } of round.devices) expect(status.desyncs).toBe(0);
  accepted(verify(accepted(parseReplay(script.game, replay))));
}
