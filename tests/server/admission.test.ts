import { afterEach, describe, expect, test, vi } from "vitest";
import { LIMITS } from "../../src/server/limits.ts";
import { MAX_MEMBERS } from "../../src/shared/online/relay.ts";
import { codeNumber, type Device, enter, outcomeOf, startRelay, until } from "./devices.ts";
import { enterRaw, RawClient } from "./raw-client.ts";

const range = (length: number) => Array.from({ length }, (_, index) => index);
const THREE_ATTEMPTS = { attemptsPerAddress: { perSecond: 0, burst: 3 } };
const from = (address: string) => ({ headers: { "x-forwarded-for": address } });

afterEach(() => void vi.useRealTimers());

async function leave(relay: Awaited<ReturnType<typeof startRelay>>, device: Device) {
  const { devices } = relay.relay.report();
  device.link.close();
  await until(() => expect(relay.relay.report().devices).toBe(devices - 1));
}

test("a room must be opened before it is joined, and only once", async () => {
  const relay = await startRelay();
  expect(await outcomeOf(relay, 1, "join")).toBe("unknown-room");
  await enter(relay, 1, "open");
  expect(await outcomeOf(relay, 2, "open")).toBe("code-taken");
});

test("a host that missed its welcome can open the same room again", async () => {
  const relay = await startRelay();
  await leave(relay, await enter(relay, 1, "open"));
  expect(await outcomeOf(relay, 1, "open")).toBe("connected");
});

test("an empty room works for half an hour, is expired for a day, and is then unknown", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const relay = await startRelay();
  await leave(relay, await enter(relay, 1, "open"));
  vi.setSystemTime(Date.now() + 29 * 60_000);
  await leave(relay, await enter(relay, 2, "join"));
  vi.setSystemTime(Date.now() + 31 * 60_000);
  expect(await outcomeOf(relay, 2, "join")).toBe("expired");
  vi.setSystemTime(Date.now() + 23 * 3_600_000);
  expect(await outcomeOf(relay, 3, "join")).toBe("expired");
  vi.setSystemTime(Date.now() + 3_600_000);
  expect(await outcomeOf(relay, 3, "join")).toBe("unknown-room");
});

test("of too many empty rooms, the oldest is forgotten", async () => {
  const relay = await startRelay({ limits: { emptyRooms: 2 } });
  for (const room of range(3)) await leave(relay, await enter(relay, 1, "open", codeNumber(room)));
  expect(await outcomeOf(relay, 2, "join", codeNumber(0))).toBe("unknown-room");
  expect(await outcomeOf(relay, 2, "join", codeNumber(1))).toBe("connected");
});

test("a full room refuses a newcomer, but not a member's new connection", async () => {
  const relay = await startRelay();
  const host = await enter(relay, 0, "open");
  await Promise.all(range(MAX_MEMBERS - 1).map((index) => enter(relay, index + 1, "join")));
  expect(await outcomeOf(relay, 99, "join")).toBe("full");
  await enter(relay, 0, "return");
  await host.becomes("replaced");
});

test("a second tab replaces the first, and gets its messages", async () => {
  const relay = await startRelay();
  const host = await enter(relay, 1, "open");
  const first = await enter(relay, 2, "join");
  const second = await enter(relay, 2, "join");
  await first.becomes("replaced");
  await host.reaches(second, "hello");
  expect(first.heard).toEqual([]);
});

test("a tab's own late handshake does not shut it out", async () => {
  const relay = await startRelay();
  const earlier = await enterRaw(relay, 1, "open");
  await enterRaw(relay, 1, "return");
  await earlier.closed;
  expect(earlier.refusal).toBeUndefined();
});

test("a relay at its limit of rooms opens no more, and its rooms can be joined", async () => {
  const relay = await startRelay({ limits: { rooms: 1 } });
  await enter(relay, 1, "open");
  expect(await outcomeOf(relay, 2, "open", codeNumber(1))).toBe("busy");
  expect(await outcomeOf(relay, 2, "return", codeNumber(1))).toBe("busy");
  expect(await outcomeOf(relay, 2, "join")).toBe("connected");
});

describe("an address's attempts", () => {
  test.each(["join", "open", "return"] as const)("run out by guessing with %s", async (intent) => {
    const relay = await startRelay({ limits: THREE_ATTEMPTS, proxies: 1 });
    await enterRaw(relay, 1, "open", from("192.0.2.1"));
    for (const guess of range(3)) {
      expect(await outcomeOf(relay, 2, intent, codeNumber(guess))).not.toBe("too-many-attempts");
    }
    expect(await outcomeOf(relay, 2, intent, codeNumber(3))).toBe("too-many-attempts");
    expect(await outcomeOf(relay, 2, intent), "the right code").toBe("too-many-attempts");
    await enterRaw(relay, 3, "join", from("192.0.2.2"));
  });

  test("are not needed to come back to a room", async () => {
    const relay = await startRelay({ limits: THREE_ATTEMPTS });
    await leave(relay, await enter(relay, 1, "open"));
    for (const guess of range(3)) await outcomeOf(relay, 2, "join", codeNumber(guess));
    expect(await outcomeOf(relay, 2, "join")).toBe("too-many-attempts");
    expect(await outcomeOf(relay, 1, "return")).toBe("connected");
  });

  test.each([
    ["with no proxy", 0, (guess: number) => `192.0.2.${guess}`],
    ["behind a proxy", 1, (guess: number) => `192.0.2.${guess}, 198.51.100.7`],
    ["within an IPv6 range", 1, (guess: number) => `2001:db8:0:${guess}::${guess}`],
  ])("cannot be renewed by a header %s", async (_, proxies, header) => {
    const relay = await startRelay({ limits: THREE_ATTEMPTS, proxies });
    const answers = [];
    for (const guess of range(4)) {
      answers.push(await new RawClient(relay, from(header(guess))).apply(1, "join"));
    }
    expect(answers).toEqual([...Array(3).fill("unknown-room"), "too-many-attempts"]);
  });

  test("suffice for a class of 40 who all mistype three times, and return after a restart", async () => {
    const limits = { attemptsPerAddress: { ...LIMITS.attemptsPerAddress, perSecond: 0 } };
    const relay = await startRelay({ limits });
    const pupils = await Promise.all(
      range(40).map(async (pupil) => {
        for (const _ of range(3))
          expect(await outcomeOf(relay, pupil, "join")).toBe("unknown-room");
        return enter(relay, pupil, "open", codeNumber(pupil));
      }),
    );
    await relay.stop();
    const restarted = await startRelay({ limits, port: relay.port });
    await until(() => expect(restarted.relay.report().devices).toBe(40));
    for (const pupil of pupils) await pupil.becomes("connected");
    expect(restarted.relay.report().refused["too-many-attempts"]).toBe(0);
  });
});

test("an address may hold only so many connections, and gets each back when it closes", async () => {
  const relay = await startRelay({ limits: { connectionsPerAddress: 2 }, proxies: 1 });
  const first = await enterRaw(relay, 1, "open");
  await enterRaw(relay, 2, "join");
  expect(await new RawClient(relay).answer).toBe("closed");
  await enterRaw(relay, 3, "join", from("192.0.2.2"));
  first.close();
  await until(() => enterRaw(relay, 4, "join"));
});

test("an address may connect only so often", async () => {
  const relay = await startRelay({ limits: { connectsPerAddress: { perSecond: 0, burst: 1 } } });
  (await enterRaw(relay, 1, "open")).close();
  expect(await new RawClient(relay).answer).toBe("closed");
  expect(relay.relay.report().refused["too-many-connections"]).toBe(1);
});
