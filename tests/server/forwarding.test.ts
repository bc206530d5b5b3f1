import { expect, test } from "vitest";
import { DEVICE_ID, MAX_PAYLOAD_BYTES } from "../../src/shared/online/relay.ts";
import { codeNumber, enter, startRelay, until } from "./devices.ts";

async function roomOfThree() {
  const relay = await startRelay();
  const host = await enter(relay, 1, "open");
  return { relay, host, guest: await enter(relay, 2, "join"), late: await enter(relay, 3, "join") };
}

test("a device's id comes from its secret and the room's code", async () => {
  const { relay, host, guest } = await roomOfThree();
  const elsewhere = await enter(relay, 1, "open", codeNumber(1));
  for (const { id, link } of [host, guest, elsewhere]) {
    expect(link.status.value).toEqual({ name: "connected", self: id });
    expect(id).toMatch(DEVICE_ID);
  }
  expect(new Set([host.id, guest.id, elsewhere.id]).size).toBe(3);
});

test("a broadcast reaches the audience once, and nobody else", async () => {
  const { host, guest, late } = await roomOfThree();
  host.link.broadcast("before");
  host.link.setAudience([host.id, guest.id, guest.id]);
  host.link.broadcast({ tick: 7 });
  host.link.announce("end");
  await until(() => expect(guest.payloads).toEqual([{ tick: 7 }, "end"]));
  await until(() => expect(late.heard).toEqual([{ from: host.id, payload: "end" }]));
  expect(host.heard).toEqual([]);
});

test("nothing crosses from one room to another", async () => {
  const { relay, host, guest } = await roomOfThree();
  const stranger = await enter(relay, 4, "open", codeNumber(1));
  const friend = await enter(relay, 5, "join", codeNumber(1));
  stranger.link.setAudience([host.id]);
  stranger.link.broadcast("broadcast");
  stranger.link.send(host.id, "send");
  stranger.link.announce("announce");
  await stranger.reaches(friend, "end");
  await guest.reaches(host, "end");
  expect(new Set(host.payloads)).toEqual(new Set(["end"]));
});

test("the largest payload arrives whole", async () => {
  const { host, guest } = await roomOfThree();
  const payload = "é".repeat((MAX_PAYLOAD_BYTES - 2) / 2);
  host.link.send(guest.id, payload);
  await until(() => expect(guest.payloads).toEqual([payload]));
});
