import { describe, expect, test } from "vitest";
import { extendsInput } from "../../../src/main/storage/branches.ts";
import { InputLog } from "../../../src/shared/formats/input-log.ts";
import { hashText } from "../../../src/shared/hash.ts";
import { parseReplay } from "../../../src/worker/core/recording.ts";
import { verify } from "../../../src/worker/core/verify.ts";
import { decodePacket, encodePacket } from "../../../src/worker/online/packet.ts";
import { accepted, range } from "../rounds.ts";
import { gameScript, lastLevelOf, MODES_FOR_SEVERAL, toyScript } from "./scripts.ts";
import { SimulatedRound } from "./simulated-round.ts";

const MOBILE = { roundTrip: 150, jitter: 30, loss: 0.02 };

/** Two seconds into a round. */
function begun(owners = ["a", "b"], changes = {}) {
  const round = new SimulatedRound({ ...toyScript(owners), conditions: MOBILE, ...changes });
  round.run(2000);
  const [a, b, c, d] = round.devices;
  return { round, a, b, c, d };
}

function listsOf({ replay }, track) {
  const log = InputLog.read(replay.tracks[track], replay.ticks);
  return range(replay.ticks).map((tick) => log.at(tick));
}

const computerTicks = (device, track) =>
  listsOf(device, track).filter((list) => list.includes("computer")).length;

function expectOneReplay(round) {
  expect(round.settle()).toBeLessThan(Infinity);
  for (const { replay } of round.devices) expect(replay).toEqual(round.devices[0].replay);
}

describe("prediction", () => {
  test.each([
    [0, 2],
    [150, 2],
    [230, 3],
    [330, 4],
  ])("at a round trip of %i ms, a player's own input is %i ticks late", (roundTrip, delay) => {
    let pressedAt = Infinity;
    const press = (track, count) => (track === 1 && count >= pressedAt ? ["left"] : []);
    const { round, b } = begun(["a", "b"], { conditions: { roundTrip }, press });
    round.run(10_000);
    pressedAt = b.asked;
    const from = b.status.tick;
    round.runUntil(() => b.session.run.state.held[1] === "left", 1000);
    expect(b.status.tick - from - 1).toBe(delay);
  });

  test("held actions are predicted to go on, so that steady input needs no rollback", () => {
    const { round, a } = begun(["a", "b"], { press: () => ["left"] });
    const { rollbacks } = a.status;
    round.run(5000);
    expect(a.status.rollbacks).toBe(rollbacks);
    expect(a.session.run.state.held).toEqual(["left", "left"]);
  });

  test("each command is played once and heard once, on every device, through every rollback", () => {
    const { press } = toyScript(["a", "b"]);
    const ringing = (track, count) =>
      count % 9 === 0 && count > 150 && count < 600 ? [["ring"]] : press(track, count);
    const { round, a, b } = begun(["a", "b"], { press: ringing });
    const heard = { a: [], b: [] };
    for (const device of [a, b])
      device.onFrame = ({ events }) => heard[device.id].push(...events.filter(({ name }) => name));
    round.run(12_000);
    for (const track of [0, 1]) {
      const played = listsOf(a, track).flat().filter(Array.isArray).length;
      expect(played).toBeGreaterThan(45);
      for (const events of Object.values(heard))
        expect(events.filter(({ player }) => player === track)).toHaveLength(played);
    }
    expect(b.status.rollbacks).toBeGreaterThan(20);
  });

  test("a command that is given while the round waits is played when it goes on", () => {
    let command = [];
    const { round, a, b } = begun(["a", "b"], { press: (track) => (track ? [] : command) });
    b.isConnected = false;
    round.run(1000);
    command = [["build", 3, -4]];
    const { asked } = a;
    round.runUntil(() => a.asked > asked, 100);
    command = [];
    b.isConnected = true;
    round.run(2000);
    expect(listsOf(b, 0).flat()).toEqual([["build", 3, -4]]);
  });

  test("terrain is sent again when two timelines reach one revision with other cells", () => {
    const digs = { a: Infinity, b: Infinity };
    const press = (track, count) => (count >= digs[track ? "b" : "a"] ? ["dig"] : []);
    const { round, a, b } = begun(["a", "b"], { press });
    const sent = [];
    a.onFrame = ({ terrain }) => terrain && sent.push(terrain);
    Object.assign(digs, { a: a.asked, b: b.asked });
    round.run(1000);
    expect(sent.map(({ cells }) => [...cells])).toEqual([
      [0, 0],
      [1, 0],
      [1, 1],
    ]);
    expect(new Set(sent.map(({ revision }) => revision)).size).toBe(3);
  });

  test("a predicted result is neither shown nor saved", () => {
    const { round, a, b } = begun(["a", "b"], toyScript(["a", "b"], 3));
    round.runUntil(() => a.status.tick >= 176, 2000);
    b.isConnected = false;
    const results = [];
    a.onFrame = ({ result }) => results.push(result);
    round.run(1000);
    expect(a.session.run.tick).toBe(180);
    expect(new Set(results)).toEqual(new Set([null]));
    expect(a.replay.result).toBeNull();
    b.isConnected = true;
    round.run(1000);
    expect(results.at(-1)).toMatchObject({ outcome: "won", score: b.replay.result.score });
  });
});

describe("keeping in step", () => {
  test("a phone that draws 30 frames a second plays at the same speed", () => {
    const { round, a, b } = begun();
    b.framePeriod = 1000 / 30;
    const from = a.status.tick;
    round.run(20_000);
    expect(a.status.tick - from).toBeGreaterThan(1200 * 0.98);
    expect(Math.abs(a.status.tick - b.status.tick)).toBeLessThanOrEqual(3);
  });

  test("the device that is ahead slows by a few percent until they are level", () => {
    const { round, a, b } = begun(["a", "b"], { conditions: { roundTrip: 40 } });
    b.isOn = false;
    round.run(200);
    b.isOn = true;
    round.run(500);
    expect(a.status.tick - b.status.tick).toBeGreaterThan(3);
    expect([a.status.pace < 1, a.status.pace > 0.9, b.status.pace]).toEqual([true, true, 1]);
    round.run(5000);
    expect(Math.abs(a.status.tick - b.status.tick)).toBeLessThanOrEqual(2);
  });

  test("at four times the speed, nobody waits more", () => {
    const { round, a } = begun();
    round.speed = 4;
    round.run(1000);
    const { tick, stalledTicks } = a.status;
    round.run(10_000);
    expect(a.status.tick - tick).toBeGreaterThan(2400 * 0.97);
    expect(a.status.stalledTicks - stalledTicks).toBeLessThan(24);
  });

  test("a pause stops all at one tick, and however long it lasts no seat changes hands", () => {
    const { round, a, b } = begun();
    round.isPaused = true;
    round.run(30_000);
    expect(a.session.run).toEqual(b.session.run);
    round.isPaused = false;
    round.run(1000);
    expect(computerTicks(a, 0) + computerTicks(a, 1)).toBe(0);
  });
});

describe("a seat changes hands", () => {
  test("the others are told after 0.75 s, and the computer steps in after 3 s", () => {
    const { round, a, b } = begun();
    b.isOn = false;
    const warned = round.runUntil(() => a.status.waitingFor.length > 0, 5000);
    expect(a.status.waitingFor).toEqual([1]);
    const minded = warned + round.runUntil(() => a.status.minded.length > 0, 5000);
    expect([warned, minded].map((time) => Math.round(time / 250) * 250)).toEqual([750, 3000]);
    round.run(2000);
    expect(a.status).toMatchObject({ waitingFor: [], minded: [1] });
    expect(computerTicks(a, 1)).toBeGreaterThan(110);
  });

  test("a device that is offline waits, and takes nobody's seat", () => {
    const { round, a, b } = begun();
    [a.isConnected, b.isConnected] = [false, false];
    round.run(20_000);
    [a.isConnected, b.isConnected] = [true, true];
    round.run(2000);
    expect(a.status.confirmedTick).toBeGreaterThan(200);
    expect(computerTicks(a, 0) + computerTicks(a, 1)).toBe(0);
    expectOneReplay(round);
  });

  test.each(["a", "b"])("when %s goes to the background, the other plays on at once", (id) => {
    const { round } = begun();
    const [away, other] = round.devices.toSorted((one) => (one.id === id ? -1 : 1));
    const from = other.status.tick;
    away.isHidden = true;
    round.run(5000);
    expect(other.status.tick - from).toBeGreaterThan(280);
    expect(other.status.minded).toEqual([id === "a" ? 0 : 1]);
    away.isHidden = false;
    expect(round.runUntil(() => other.status.minded.length === 0, 5000)).toBeLessThan(1000);
    expectOneReplay(round);
  });

  test.each(["a", "b"])("all agree where %s left, though each last heard something else", (id) => {
    const { round, c, d } = begun(["a", "b", "c", "d"]);
    round.network.cuts.add(`${id} c`);
    round.run(150);
    round.device(id).isOn = false;
    const confirmed = round.devices.map(({ replay }) => replay);
    round.run(6000);
    expect(c.status.minded).toEqual([id === "a" ? 0 : 1]);
    expect(d.status.confirmedTick).toBeGreaterThan(250);
    round.network.cuts.clear();
    round.device(id).isOn = true;
    round.run(3000);
    expectOneReplay(round);
    for (const earlier of confirmed) expect(extendsInput(c.replay, earlier)).toBe(true);
  });

  test("a phone that was locked at the start catches up, and takes its seat", () => {
    const round = new SimulatedRound({ ...toyScript(["a", "b"]), conditions: MOBILE });
    const [a, b] = round.devices;
    a.isOn = false;
    round.run(120_000);
    a.isOn = true;
    expect(round.runUntil(() => b.status.minded.length === 0, 10_000)).toBeLessThan(3000);
    round.run(1000);
    expect(listsOf(b, 0).at(-1)[0]).toMatch(/^a/);
    expectOneReplay(round);
  });

  test("if every device reloads, the round goes on from the longest save", () => {
    const { round, a, b } = begun();
    const early = a.replay;
    round.run(2000);
    const late = b.replay;
    a.reload(early);
    b.reload(late);
    round.run(3000);
    expect(a.replay.ticks).toBeGreaterThan(late.ticks + 100);
    expect(extendsInput(a.replay, late)).toBe(true);
  });

  test("if both sides of a split play on, the longer round is kept", () => {
    const { round, a, b } = begun();
    round.network.split(["a"], ["a", "b"]);
    b.isOn = false;
    round.run(20_000);
    b.isOn = true;
    round.run(6000);
    expect([a.status.minded, b.status.minded]).toEqual([[1], [0]]);
    const longer = a.replay;
    round.network.cuts.clear();
    round.run(4000);
    expect(extendsInput(b.replay, longer)).toBe(true);
    expect(a.status.minded).toEqual([]);
  });

  test("a device whose frames stop holds nobody up for long, even the leader's", () => {
    const { round, a, b } = begun();
    a.clock.takeTicks = () => 0;
    round.run(5000);
    expect(b.status.minded).toEqual([0]);
    expect(b.status.confirmedTick).toBeGreaterThan(300);
  });
});

test("a spectator who comes late catches up, and nobody waits for one", () => {
  const { round, a, c } = begun(["a", "b"], { spectators: ["c"] });
  c.isOn = false;
  const { stalledTicks } = a.status;
  round.run(60_000);
  c.reload();
  c.isOn = true;
  round.run(2000);
  expect(Math.abs(a.status.tick - c.status.tick)).toBeLessThan(15);
  expect(a.status.stalledTicks - stalledTicks).toBeLessThan(10);
  expectOneReplay(round);
});

test.each(range(6))("a tab in the background gets the result too (%i)", (step) => {
  const { round, a, b } = begun(["a", "b"], toyScript(["a", "b"], 5));
  round.run(70 * step);
  b.isHidden = true;
  round.run(5000);
  expect([b.status.isOver, b.replay]).toEqual([true, a.replay]);
});

test.each(range(8))("states that differ are noticed by both devices, and mended (%i)", (seed) => {
  const { round, a, b } = begun(["a", "b"], {
    seed,
    conditions: { ...MOBILE, roundTrip: 20 * seed },
  });
  round.run(1000 * seed);
  b.session.confirmed.run.state.sum++;
  round.run(3000);
  expect(a.status.desyncs + b.status.desyncs).toBeGreaterThan(0);
  const [report] = [...a.session.desyncs, ...b.session.desyncs];
  expect(report.ownHash).not.toBe(report.theirHash);
  expect(report.replay.ticks).toBeGreaterThanOrEqual(report.tick);
  round.run(20_000);
  expect([a.status.desyncs, b.status.desyncs]).toEqual([1, 1]);
  expectOneReplay(round);
  expect(a.session.run.state.sum).toBe(b.session.run.state.sum);
});

describe("a member who misbehaves harms nobody", () => {
  const format = { round: hashText("round"), tracks: 3, players: 3, vocabulary: [] };

  /** Rewrites all that a device sends. */
  function tamper({ network }, device, rewrite) {
    const send = network.send.bind(network);
    network.send = (from, to, text) => send(from, to, from === device ? rewrite(text) : text);
  }
  const forging = (changes) => (text) => {
    const packet = decodePacket(text, format);
    return encodePacket({ ...packet, ...changes(packet) }, format);
  };
  const forgedOffer = ({ tick }) => ({ track: 1, from: tick, lists: range(30).map(() => ["x"]) });

  test("input for another's seat is ignored", () => {
    const { round, a } = begun(["a", "b", "c"]);
    tamper(
      round,
      "c",
      forging((packet) => ({ offers: [...packet.offers, forgedOffer(packet)] })),
    );
    round.run(3000);
    expect(a.replay.ticks).toBeGreaterThan(250);
    expect(listsOf(a, 1).flat()).not.toContain("x");
  });

  test("a spectator can neither lead nor play", () => {
    const { round, a, b } = begun(["a", "b", "c"], { spectators: ["d"] });
    const claims = (packet) => ({
      term: 99,
      leader: 0,
      minded: [1],
      offers: [forgedOffer(packet)],
    });
    tamper(round, "d", forging(claims));
    round.run(3000);
    expect(b.replay.ticks).toBeGreaterThan(250);
    expect([listsOf(b, 1).flat().includes("x"), a.status.minded]).toEqual([false, []]);
  });

  test.each([
    ["junk", (text) => [...text].reverse().join("")],
    ["no input", forging(() => ({ offers: [] }))],
    ["no acknowledgement", forging(() => ({ logLength: 0 }))],
  ])("a player who sends %s loses their seat to the computer", (_, rewrite) => {
    const { round, b } = begun(["a", "b", "c"]);
    tamper(round, "c", rewrite);
    round.run(10_000);
    expect(b.status.minded).toEqual([2]);
    expect(b.replay.ticks).toBeGreaterThan(450);
  });
});

test.each(MODES_FOR_SEVERAL.filter(({ mode }) => mode !== "endless"))(
  "$id $mode is played to one result, which verifies",
  async ({ id, mode }) => {
    const script = await gameScript(id, { mode, level: lastLevelOf(id, mode), difficulty: "hard" });
    const round = new SimulatedRound({ ...script, conditions: MOBILE });
    const [a, b] = round.devices;
    round.run(10_000);
    // Mashing alone may never end a round.
    b.isHidden = true;
    round.speed = 4;
    expect(round.runUntil(() => a.status.isOver, 600_000)).toBeLessThan(Infinity);
    b.isHidden = false;
    round.run(3000);
    expect(b.replay).toEqual(a.replay);
    accepted(verify(accepted(parseReplay(script.game, b.replay))));
  },
);
