import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MAX_MEMBERS } from "../../../src/shared/online/relay.ts";
import { rankByScore } from "../../../src/shared/standings.ts";
import { EMPTY_TALLY, entrantsOf, withRound } from "../../../src/shared/tally.ts";
import { range } from "../../worker/rounds.ts";
import { gather, PLAN, World } from "./simulated-room.ts";

const seatsOf = ({ view }) => view.seats.map((seat) => seat.name ?? seat.kind);
const namesOf = ({ view }) => view.members.map(({ name }) => name);
const refusalOf = ({ view }) => view.entry.reason;

async function started(guests?) {
  const room = await gather(guests);
  room.host.room.start();
  await room.world.run(1000);
  expect(room.guest.view.roundId).not.toBeNull();
  return room;
}

describe("the tally", () => {
  /** Every device ends the round with these places, as its own simulation would. */
  async function finish({ world, host, guest }, places) {
    const { id, config } = guest.room.round;
    const standings = places.map((place) => ({ place, score: 0 }));
    for (const { room } of [host, guest]) room.tallyRound({ id, seats: config.seats, standings });
    await world.run(1000);
  }
  const pointsOf = ({ view }) => view.tally.rows.map(({ holder, points }) => [holder.name, points]);

  test("counts each round once, follows a new name, and reaches those who come later", async () => {
    const room = await started();
    await finish(room, [2, 1]);
    await finish(room, [2, 1]);
    room.guest.profile.names = ["Benny"];
    await room.world.run(1000);
    room.host.room.playAgain();
    await room.world.run(2000);
    await finish(room, [2, 1]);
    const late = room.world.add("Cy").open();
    await room.world.run(2000);
    expect(pointsOf(late)).toEqual([
      ["Ada", 0],
      ["Benny", 2],
    ]);
    expect(late.view.tally.rounds).toBe(2);
  });

  test("goes on from a party's, by name", async () => {
    const room = await started();
    const party = ["ben", "Cy"].map((name) => ({ name, computer: false }));
    room.host.room.setTally(withRound(EMPTY_TALLY, entrantsOf(party), rankByScore([1, 0])));
    await finish(room, [2, 1]);
    expect(pointsOf(room.guest)).toEqual([
      ["Ada", 0],
      ["Ben", 2],
      ["Cy", 0],
    ]);
  });

  test("is kept by the next host if the first leaves as the round ends", async () => {
    const room = await started();
    room.host.room.leave();
    await finish(room, [1, 2]);
    await room.world.run(4000);
    expect(pointsOf(room.guest)).toEqual([
      ["Ada", 1],
      ["Ben", 0],
    ]);
  });
});

describe("seats", () => {
  test("people take free seats in order of arrival, and the rest watch", async () => {
    const { third } = await gather(["Ben", "Cy"]);
    expect(seatsOf(third)).toEqual(["Ada", "Ben"]);
    expect(third.view.members.map(({ seats }) => seats)).toEqual([[0], [1], []]);
  });

  test("a screen takes no seat, and one device can hold two", async () => {
    const { world, host, guest } = await gather();
    host.room.setRole("screen");
    guest.room.setPeople(2);
    await world.run(1000);
    expect(seatsOf(host)).toEqual(["Ben 2", "Ben"]);
    host.room.start();
    await world.run(1000);
    expect(host.room.round.owners).toEqual([guest.id, guest.id]);
  });

  test("a round cannot start with an empty seat, until the computer has it", async () => {
    const { world, host } = await gather([]);
    expect(host.view.canStart).toBe(false);
    host.room.setSeat(1, "computer");
    await world.run(500);
    expect(host.view.canStart).toBe(true);
    expect(host.view.next.seats.map(({ computer }) => computer)).toEqual([false, true]);
  });

  test("it cannot start with the computer in every seat", async () => {
    const { world, host } = await gather([]);
    host.room.setRole("screen");
    for (const seat of [0, 1]) host.room.setSeat(seat, "computer");
    await world.run(1000);
    expect([seatsOf(host), host.view.canStart]).toEqual([["computer", "computer"], false]);
  });

  test("it cannot start until a guest has a new choice, unless that guest is away", async () => {
    const { world, host, guest } = await gather();
    world.network.cuts.add(`${host.id} ${guest.id}`);
    host.room.choose({ ...PLAN, level: 2 });
    await world.run(1000);
    expect(host.view.canStart).toBe(false);
    guest.profile.isAway = true;
    await world.run(500);
    expect(host.view.canStart).toBe(true);
  });

  test("the host can pass the seat of someone who has vanished to the next in line", async () => {
    const { world, host, guest, third } = await gather(["Ben", "Cy"]);
    guest.isConnected = false;
    await world.run(3000);
    expect(host.view.nextInLine.id).toBe(third.id);
    host.room.passSeat(1);
    guest.isConnected = true;
    await world.run(2000);
    expect([seatsOf(guest), host.view.nextInLine.id]).toEqual([["Ada", "Cy"], guest.id]);
  });

  test("a seat that is left in mid-round waits for its player until the round is over", async () => {
    const { world, host, guest } = await started(["Ben", "Cy"]);
    guest.room.leave();
    await world.run(1000);
    expect(seatsOf(host)).toEqual(["Ada", "empty"]);
    guest.open();
    await world.run(1000);
    expect(seatsOf(host)).toEqual(["Ada", "Ben"]);
    guest.room.leave();
    await world.run(1000);
    host.room.playAgain();
    await world.run(1500);
    expect(host.room.round.config.seats.map(({ name }) => name)).toEqual(["Ada", "Cy"]);
  });

  test("the round is set up for everyone's input, at the slowest game speed", async () => {
    const { world, host, guest } = await gather();
    Object.assign(guest.profile, { input: "pad", gameSpeed: 70 });
    await world.run(1000);
    expect(host.view.next.setup.inputs).toEqual(["touch", "pad"]);
    expect([host.view.gameSpeed, guest.view.gameSpeed]).toEqual([70, 70]);
  });
});

describe("refusals", () => {
  test("a locked room turns a stranger away unheard, and lets a member back", async () => {
    const { world, host, guest } = await gather();
    host.room.setLocked(true);
    const stranger = world.add("Cy").open();
    guest.open();
    await world.run(2000);
    expect(refusalOf(stranger)).toBe("locked");
    expect(stranger.heard).toEqual([{ type: "refusal", reason: "locked" }]);
    expect(seatsOf(guest)).toEqual(["Ada", "Ben"]);
  });

  test("someone who is removed loses their seat, and cannot come back", async () => {
    const { world, host, guest } = await gather(["Ben", "Cy"]);
    host.room.remove(guest.id);
    await world.run(500);
    expect([refusalOf(guest), guest.memory]).toEqual(["removed", null]);
    guest.open();
    await world.run(1500);
    expect(refusalOf(guest)).toBe("removed");
    expect(seatsOf(host)).toEqual(["Ada", "Cy"]);
  });

  test("a full room says so, until a spectator has gone silent", async () => {
    const { world } = await gather(range(MAX_MEMBERS).map((number) => `Guest${number}`));
    const last = world.phones.at(-1);
    expect(refusalOf(last)).toBe("full");
    world.phones[5].isConnected = false;
    await world.run(3000);
    last.open();
    await world.run(1000);
    expect(last.view.entry.name).toBe("admitted");
  });

  test("another build is found on joining, and the host is told", async () => {
    const { world, host } = await gather([]);
    const other = world.add("Ben");
    other.profile.build = "two";
    other.open();
    await world.run(500);
    expect([refusalOf(other), host.view.isOtherBuildWaiting]).toEqual(["other-build", true]);
  });
});

describe("hosting", () => {
  test("a friend who comes while the host is in a messenger waits, and is then let in", async () => {
    const { world, host } = await gather([]);
    host.isConnected = false;
    const friend = world.add("Ben").open();
    await world.run(60_000);
    expect(friend.view.entry.name).toBe("waiting");
    host.isConnected = true;
    await world.run(2000);
    expect(seatsOf(friend)).toEqual(["Ada", "Ben"]);
  });

  test("when the host leaves for good, the next member hosts at once", async () => {
    const { world, host, guest, third } = await gather(["Ben", "Cy"]);
    host.room.leave();
    await world.run(1000);
    expect([guest.view.isHost, third.view.isHost]).toEqual([true, false]);
    expect(seatsOf(third)).toEqual(["Cy", "Ben"]);
    expect(guest.view.canStart).toBe(true);
  });

  test("a host who vanishes is stood in for, and on return finds what happened", async () => {
    const { world, host, guest } = await gather();
    host.isConnected = false;
    await world.run(12_000);
    expect(guest.view.isHost).toBe(true);
    guest.room.playNext({ ...PLAN, level: 5 });
    const late = world.add("Cy").open();
    await world.run(2000);
    host.open();
    await world.run(3000);
    expect([host.view.isHost, guest.view.isHost]).toEqual([true, false]);
    expect(host.room.round.config.setup.level).toBe(5);
    expect([host.view.roundId, namesOf(host)]).toEqual([late.view.roundId, ["Ada", "Ben", "Cy"]]);
  });

  test("after a split in which both sides hosted, all hold one lobby", async () => {
    const { world, host, guest } = await gather();
    world.network.split([host.id], [host.id, guest.id]);
    await world.run(12_000);
    for (const level of [2, 3, 4]) guest.room.choose({ ...PLAN, level });
    host.room.choose({ ...PLAN, level: 9 });
    world.network.cuts.clear();
    await world.run(4000);
    expect([host.view.choice.level, guest.view.choice.level]).toEqual([9, 9]);
  });

  test("if all reload in mid-round, they have the same seats in the same round", async () => {
    const { world, host, guest } = await started();
    const { round } = host.room;
    for (const phone of [guest, host]) phone.open();
    await world.run(2000);
    expect([host.room.round, guest.room.round]).toEqual([round, round]);
    expect(host.view.isHost).toBe(true);
  });

  test("a new host who lacks the chosen map goes back to the game's first level", async () => {
    const { world, host, guest } = await gather();
    host.room.choose({ ...PLAN, mode: "custom", extra: { map: "mine" } });
    await world.run(1000);
    host.room.leave();
    await world.run(2000);
    expect([guest.view.planFailure, guest.view.next.setup.mode]).toEqual([null, undefined]);
  });

  test("a plan that cannot be set up says why, and starts nothing", async () => {
    const { world, host } = await started();
    host.room.playNext({ ...PLAN, mode: "custom" });
    await world.run(1000);
    expect(host.view).toMatchObject({
      planFailure: { kind: "missing-file" },
      roundId: null,
      canStart: false,
    });
  });
});

describe("rounds", () => {
  test("a rematch is a new round with the changed setup", async () => {
    const { world, host, guest } = await started();
    const first = guest.view.roundId;
    host.room.playAgain({ lantern: 3 });
    await world.run(1500);
    expect(guest.view.roundId).not.toBe(first);
    expect(guest.room.round.config.setup).toMatchObject({ level: 1, lantern: 3 });
  });

  test("if a seat has emptied, the next level waits in the lobby", async () => {
    const { world, host, guest } = await started();
    guest.room.leave();
    await world.run(500);
    expect(host.room.absentAmong([host.id, guest.id])).toEqual([guest.id]);
    host.room.playNext({ ...PLAN, level: 2, carry: { lives: 5 } });
    await world.run(1000);
    expect([host.view.roundId, host.view.next.setup.carry]).toEqual([null, { lives: 5 }]);
  });

  test("the largest map arrives on a lossy network, from whoever has it", async () => {
    const world = new World({ roundTrip: 200, jitter: 90, loss: 0.2, duplication: 0.2 });
    world.padding = 127_000;
    const { host, guest } = await gather(["Ben"], world);
    await world.run(30_000);
    host.room.start();
    await world.run(3000);
    host.isConnected = false;
    const late = world.add("Cy").open();
    await world.run(50_000);
    expect(late.room.round.config).toEqual(guest.room.round.config);
  });

  test("anyone can pause, all see who did, and two at once end alike", async () => {
    const { world, host, guest, third } = await started(["Ben", "Cy"]);
    guest.room.setPlayback({ pausedBy: guest.id });
    third.room.setPlayback({ pausedBy: third.id });
    await world.run(500);
    expect(world.phones.map(({ view }) => view.playback.pausedBy)).toEqual(range(3).fill(third.id));
    guest.isConnected = false;
    host.room.setPlayback({ pausedBy: null, speed: 2 });
    guest.open();
    await world.run(2000);
    expect(guest.view.playback).toMatchObject({ pausedBy: null, speed: 2 });
  });
});

describe("a member who misbehaves", () => {
  test("cannot rewrite the lobby, or turn others away", async () => {
    const { world, host, guest, third } = await gather(["Ben", "Cy"]);
    await world.run(10_000);
    const { state } = third.memory;
    const forged = { ...state, revision: 5000, members: state.members.toReversed() };
    third.link.announce({ type: "state", state: forged });
    third.link.announce({ type: "refusal", reason: "removed" });
    await world.run(1000);
    for (const phone of [host, guest]) expect(namesOf(phone)).toEqual(["Ada", "Ben", "Cy"]);
  });

  test("cannot make the host send much, or fill the screen with pictures", async () => {
    const world = new World();
    world.padding = 100_000;
    const { host, guest } = await gather(["Ben"], world);
    await world.run(5000);
    const shown = [];
    host.room.onEmote((_, emote) => shown.push(emote));
    host.sentBytes = 0;
    for (const _ of range(200)) {
      for (const __ of range(5)) {
        guest.link.broadcast({ type: "want", round: host.memory.state.next.id, part: 0 });
        guest.link.broadcast({ type: "emote", emote: "go" });
      }
      await world.run(50);
    }
    expect(host.sentBytes).toBeLessThan(250_000);
    expect(shown.length).toBeLessThanOrEqual(34);
  });

  test("is read no faster than an honest one might send, and the others still are", async () => {
    const { world, host, guest, third } = await started(["Ben", "Cy"]);
    const senders = [];
    host.room.onPacket = (device) => senders.push(device);
    for (const _ of range(5000)) third.link.broadcast("packet");
    guest.link.broadcast("packet");
    await world.run(100);
    expect(senders).toEqual([...range(200).fill(third.id), guest.id]);
  });

  test("changes nothing with junk, or with real messages that are damaged", async () => {
    const { world, host, guest, third } = await started(["Ben", "Cy"]);
    const real = guest.heard.filter(({ type }) => type !== "presence");
    const damaged = fc
      .tuple(fc.constantFrom(...real), fc.nat(), fc.jsonValue())
      .map(([message, place, value]) => {
        const keys = Object.keys(message);
        return { ...message, [keys[place % keys.length]]: value };
      });
    const before = guest.view;
    for (const junk of fc.sample(fc.oneof(fc.jsonValue(), damaged), { seed: 1, numRuns: 1000 })) {
      third.link.announce(junk);
      // Slowly enough that each is read.
      await world.run(100);
    }
    await world.run(1000);
    expect([guest.view, host.view.roundId]).toEqual([before, before.roundId]);
  });
});

test("someone who was removed while their phone was locked is told on return", async () => {
  const { world, host, guest } = await gather();
  guest.isConnected = false;
  host.room.remove(guest.id);
  await world.run(2000);
  guest.isConnected = true;
  await world.run(2000);
  expect(refusalOf(guest)).toBe("removed");
});

test("a host who was removed by its stand-in is told, and opens no second lobby", async () => {
  const { world, host, guest } = await gather();
  host.isConnected = false;
  await world.run(12_000);
  guest.room.remove(host.id);
  await world.run(500);
  host.isConnected = true;
  await world.run(2000);
  expect([refusalOf(host), namesOf(guest)]).toEqual(["removed", ["Ben"]]);
});
