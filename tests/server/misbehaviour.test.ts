/** Whatever one client sends, the players in another room notice nothing. */

import fc from "fast-check";
import { expect, test } from "vitest";
import type { Limits } from "../../src/server/limits.ts";
import { deviceId, MAX_NESTING } from "../../src/server/messages.ts";
import { MAX_PAYLOAD_BYTES } from "../../src/shared/online/relay.ts";
import { MAX_PARTS, PART_LENGTH } from "../../src/shared/online/room-messages.ts";
import { TrafficLimit } from "../../src/shared/online/traffic-limit.ts";
import { CODE, codeNumber, enter, secretNumber, startRelay, until } from "./devices.ts";
import { enterRaw, RawClient } from "./raw-client.ts";

const FUZZING = { seed: 16, numRuns: 150 };
const nested = (levels: number) => "[".repeat(levels) + "]".repeat(levels);

async function relayInUse(limits?: Partial<Limits>) {
  const relay = await startRelay({ limits });
  const host = await enterRaw(relay, 101, "open", { code: codeNumber(1) });
  const guest = await enterRaw(relay, 102, "join", { code: codeNumber(1) });
  async function expectUnharmed() {
    host.emit("a", "still here");
    await guest.hears("still here");
    expect(guest.events.map(([name]) => name)).toEqual(["w", "m"]);
  }
  return { ...relay, expectUnharmed };
}

test.each<[string, string | Uint8Array]>([
  ["an unknown event", '2["z",1]'],
  ["a reserved event", '2["error",1]'],
  ["a missing payload", '2["b"]'],
  ["a recipient that is no device", '2["s","__proto__",1]'],
  ["an audience of 13", `2${JSON.stringify(["u", Array(13).fill("a".repeat(12))])}`],
  ["a ping with no number", '2["p"]'],
  ["one byte too many", `2["a","${"a".repeat(MAX_PAYLOAD_BYTES - 1)}"]`],
  ["too many bytes in few characters", `2["a","${"€".repeat(6000)}"]`],
  ["numbers that grow when written out", `2["a",[${Array(3000).fill("1e20")}]]`],
  ["one level too many", `2["a",${nested(MAX_NESTING + 1)}]`],
  ["thousands of levels", `2["a",${nested(7000)}]`],
  ["binary data", new Uint8Array(8)],
  ["a promise of binary data", '51-["a",{"_placeholder":true,"num":0}]'],
  ["a second handshake", "0{}"],
])("%s is refused as misbehaviour, and reaches nobody", async (_, packet) => {
  const relay = await relayInUse();
  const client = await enterRaw(relay, 1, "open");
  const neighbour = await enterRaw(relay, 2, "join");
  client.write(packet);
  await client.closed;
  expect(client.refusal).toBe("misbehaved");
  await neighbour.settled();
  expect(neighbour.events).toHaveLength(1);
  await relay.expectUnharmed();
});

test.each([
  ["broken JSON", '2["a",'],
  ["a megabyte", `2["a","${"a".repeat(1e6)}"]`],
])("%s ends the connection", async (_, packet) => {
  const relay = await relayInUse();
  const client = await enterRaw(relay, 1, "open");
  client.write(packet);
  await client.closed;
  await relay.expectUnharmed();
});

test.each([
  ["messages", "a"],
  ["bytes", "a".repeat(15_000)],
])("a flood of %s is cut off", async (_, payload) => {
  const relay = await relayInUse();
  const client = await enterRaw(relay, 1, "open");
  await until(async () => {
    for (let sent = 0; sent < 500; sent++) client.emit("a", payload);
    await client.settled();
    expect(client.refusal).toBe("misbehaved");
  });
  await relay.expectUnharmed();
});

test("ten seconds of a device's busiest traffic may arrive at once", async () => {
  const relay = await startRelay();
  const client = await enterRaw(relay, 1, "open");
  const other = await enterRaw(relay, 2, "join");
  for (let sent = 0; sent < 1200; sent++) client.emit("a", "a".repeat(40));
  await until(() => expect(other.events).toHaveLength(1 + 1200));
});

test("a host may send the largest round to 11 devices while it plays, and play on for an hour", () => {
  const traffic = new TrafficLimit(0);
  const verdicts = new Set<string>();
  for (let part = 0; part < 11 * MAX_PARTS; part++)
    verdicts.add(traffic.judge(PART_LENGTH + 99, 0));
  for (let sent = 0; sent < 120 * 3600; sent++) verdicts.add(traffic.judge(300, sent / 0.12));
  expect([...verdicts]).toEqual(["pass"]);
});

test("a host that sends three such rounds at once loses parts, and stays", () => {
  const traffic = new TrafficLimit(0);
  const parts = Array.from({ length: 3 * 11 * MAX_PARTS }, (_, part) => part * 5);
  const verdicts = parts.map((now) => traffic.judge(PART_LENGTH + 99, now));
  expect(new Set(verdicts)).toEqual(new Set(["pass", "drop"]));
});

test("a device that never reads is disconnected, and its sender is not", async () => {
  const relay = await relayInUse();
  (await enterRaw(relay, 1, "open")).stopReading();
  const reader = deviceId(CODE, secretNumber(1));
  // The system's own buffers fill first, which takes more than one device may send.
  while (relay.relay.report().refused["slow-reader"] === 0) {
    const sender = await enterRaw(relay, 2, "join");
    for (let sent = 0; sent < 100; sent++) sender.emit("s", reader, "a".repeat(15_000));
    await sender.settled();
    expect(sender.refusal).toBeUndefined();
    sender.close();
  }
  await until(() => expect(relay.relay.report().connections).toBe(2));
  await relay.expectUnharmed();
});

test("a connection that never sends its handshake is closed", async () => {
  const relay = await startRelay({ limits: { handshakeMs: 50 } });
  expect(await new RawClient(relay).answer).toBe("closed");
});

test("one connection cannot try several handshakes", async () => {
  const relay = await startRelay();
  const client = new RawClient(relay);
  for (const number of [1, 2, 3]) void client.apply(number, "return");
  await client.closed;
  expect(relay.relay.report().admitted).toBeLessThanOrEqual(1);
});

test("no handshake gets in without a code, a secret and an intent", async () => {
  const relay = await relayInUse();
  const valid = { code: CODE, secret: secretNumber(1), intent: "return", tab: "1" };
  const spoiled = fc.oneof(
    fc.record({ code: fc.string({ unit: "grapheme" }) }),
    fc.record({ secret: fc.jsonValue() }),
    fc.record({ intent: fc.jsonValue() }),
    fc.record({ tab: fc.oneof(fc.string({ minLength: 33 }), fc.integer(), fc.object()) }),
  );
  const property = fc.asyncProperty(spoiled, async (change) => {
    const { code, ...auth } = { ...valid, ...change };
    const client = new RawClient(relay, { code });
    client.write(`0${JSON.stringify(auth)}`);
    expect(await client.answer).toBe("misbehaved");
  });
  await fc.assert(property, FUZZING);
  await relay.expectUnharmed();
});

test("any packets at all get an answer or an end, and leave nothing behind", async () => {
  const relay = await relayInUse();
  const name = fc.constantFrom("b", "s", "a", "u", "p", "w", "m", "x", "disconnect", "claim", 7);
  const argument = fc.oneof(
    fc.jsonValue(),
    fc.constant(deviceId(codeNumber(1), secretNumber(102))),
  );
  const event = fc.tuple(name, fc.array(argument, { maxLength: 3 }));
  const packet = fc.oneof(
    { weight: 4, arbitrary: event.map(([first, rest]) => `2${JSON.stringify([first, ...rest])}`) },
    fc.tuple(fc.constantFrom(..."0123456", "2/a,", "21"), fc.json()).map((two) => two.join("")),
    fc.string({ unit: "binary" }),
    fc.uint8Array(),
  );
  const property = fc.asyncProperty(fc.boolean(), fc.array(packet), async (isMember, packets) => {
    const client = isMember ? await enterRaw(relay, 1, "return") : new RawClient(relay);
    for (const each of packets) client.write(each);
    await client.settled();
    client.close();
  });
  await fc.assert(property, FUZZING);
  await until(() => expect(relay.relay.report()).toMatchObject({ rooms: 1, connections: 2 }));
  await relay.expectUnharmed();
});

test("any JSON within the limits arrives as it was sent", async () => {
  const relay = await startRelay();
  const sender = await enter(relay, 1, "open");
  const receiver = await enter(relay, 2, "join");
  const payloads = fc.sample(fc.jsonValue({ maxDepth: 5 }), FUZZING);
  for (const payload of payloads) sender.link.announce(payload);
  await until(() => expect(JSON.stringify(receiver.payloads)).toBe(JSON.stringify(payloads)));
});
