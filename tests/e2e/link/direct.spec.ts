/** Direct connections, between real RTCPeerConnections on loopback. */

import type { Page } from "@playwright/test";
import config from "../../../playwright.config.ts";
import { test as base, expect } from "../rig/fixtures.ts";
import { addLinkPage, expectStatus, openLink } from "./rig.ts";

interface Device {
  page: Page;
  id: string;
}

const launchOptions = config.use?.launchOptions;

/** Three devices in each other's audience, by rising id. Of any two, the later one asks. */
const test = base.extend<{ devices: [Device, Device, Device] }>({
  devices: async ({ context, site }, use) => {
    await addLinkPage(site);
    const devices: Device[] = [];
    for (const number of [1, 2, 3]) {
      const page = await context.newPage();
      devices.push({ page, id: await openLink(page, site, number) });
      await expectStatus(page, { name: "connected" });
    }
    devices.sort((one, other) => (one.id < other.id ? -1 : 1));
    for (const device of devices) await setAudience(device, devices);
    await use(devices as [Device, Device, Device]);
  },
});

// Chromium offers its loopback address only with this flag and this permission.
test.use({
  permissions: ["microphone"],
  launchOptions: {
    ...launchOptions,
    args: [...(launchOptions?.args ?? []), "--allow-loopback-in-peer-connection"],
  },
});

const run = ({ page }: Device, script: string) => page.evaluate(script);
const poll = (device: Device, script: string) =>
  expect.poll(() => run(device, script), { intervals: [50] });
const idsOf = (devices: Device[]) => JSON.stringify(devices.map(({ id }) => id));
const setAudience = (device: Device, audience: Device[]) =>
  run(device, `device.link.setAudience(${idsOf(audience)})`);

async function optIn(...devices: Device[]): Promise<void> {
  for (const device of devices) await run(device, "device.isAllowed.set(true)");
}

async function connect(one: Device, other: Device): Promise<void> {
  await optIn(one, other);
  await poll(one, "device.link.directPeers.value").toEqual([other.id]);
  await poll(other, "device.link.directPeers.value").toEqual([one.id]);
}

/** Broadcasts numbered packets until one arrives that way. */
async function expectPackets(from: Device, to: Device, way: "directly" | "through the relay") {
  await run(to, "device.heard.length = device.heardThroughRelay.length = 0");
  const isRelayed = way === "through the relay";
  await expect(async () => {
    await run(from, "device.link.broadcast(String(performance.now()))");
    const packets = "device.heard.filter((it) => typeof it === 'string')";
    const ways = await run(to, `${packets}.map((it) => device.heardThroughRelay.includes(it))`);
    expect(ways).toContain(isRelayed);
  }).toPass({ intervals: [50], timeout: 60_000 });
}

test("two that opted in send packets directly, and a third is told no address", async ({
  devices,
  site,
}) => {
  const [one, third, two] = devices;
  await connect(one, two);
  await expectPackets(one, two, "directly");
  await expectPackets(two, one, "directly");
  await expectPackets(one, third, "through the relay");
  await run(two, "setInterval(() => device.link.broadcast({ type: 'presence' }), 100)");
  await poll(one, "device.heardThroughRelay").toContainEqual({ type: "presence" });

  const channel =
    "(({ ordered, maxRetransmits }) => [ordered, maxRetransmits])(device.channels[0])";
  expect(await run(one, channel)).toEqual([false, 0]);
  expect(await run(one, "device.connections[0].getConfiguration().iceServers")).toEqual([]);
  expect(await run(third, "[device.connections, device.steps]")).toEqual([[], []]);
  await poll(
    third,
    "[...new Set(device.heardThroughRelay.flatMap((it) => it.step ?? []))]",
  ).toEqual(["ask"]);
  expect(await run(third, "device.heard.filter((it) => it.step)")).toEqual([]);

  await site.relay.kill();
  await expectPackets(one, two, "directly");
});

test("opting out, or leaving the audience, closes the connection", async ({ devices }) => {
  const [one, two] = devices;
  const states = "[...new Set(device.connections.map((it) => it.signalingState))]";
  await connect(one, two);
  await run(one, "device.isAllowed.set(false)");
  expect(await run(one, states)).toEqual(["closed"]);
  await expectPackets(two, one, "through the relay");

  await connect(one, two);
  await setAudience(two, []);
  expect(await run(two, states)).toEqual(["closed"]);
  await poll(one, states).toEqual(["closed"]);
});

test("the relay carries packets if the channel never opens", async ({ devices }) => {
  const [one, two] = devices;
  for (const device of [one, two]) await run(device, "device.network.passesCandidates = false");
  await optIn(one, two);
  await poll(two, "device.steps").toContain("answer");
  await expectPackets(one, two, "through the relay");
  expect(await run(one, "device.link.directPeers.value")).toEqual([]);
});

test("a channel that goes quiet one way is left for the relay, and used again after", async ({
  devices,
}) => {
  const [one, two] = devices;
  await connect(one, two);
  await run(one, "void (device.channels.at(-1).send = () => {})");
  await expectPackets(one, two, "through the relay");
  await poll(one, "device.link.directPeers.value").toEqual([]);
  await run(one, "delete device.channels.at(-1).send");
  await expectPackets(one, two, "directly");
});

for (const [what, script] of Object.entries({
  "binary data": "channel.send(new Uint8Array(4))",
  "an oversized packet": "channel.send('+'.repeat(1002))",
  "a flood": "for (let sent = 0; sent < 500; sent++) channel.send('+')",
})) {
  test(`${what} on the channel ends it`, async ({ devices }) => {
    const [one, two] = devices;
    await connect(one, two);
    await run(
      two,
      `const channel = device.channels.at(-1);
      setInterval(() => { if (channel.readyState === "open") { ${script} } }, 20)`,
    );
    await poll(one, "device.connections.at(-1).signalingState").toBe("closed");
    await expectPackets(two, one, "through the relay");
  });
}

test("an offer that was not asked for, or an ask from outside the audience, starts nothing", async ({
  devices,
}) => {
  const [lower, self, stranger] = devices;
  await setAudience(self, [lower]);
  await optIn(self);
  async function signal(from: Device, fields: object): Promise<void> {
    const payload = { type: "direct", attempt: 1, ...fields };
    const send = `device.relayLink.send("${self.id}", ${JSON.stringify(payload)})`;
    await run(from, `setInterval(() => ${send}, 100)`);
    await poll(self, "device.heardThroughRelay").toContainEqual(payload);
  }
  await signal(lower, { step: "offer", sdp: "v=0\r\nm=application 9\r\n" });
  await signal(stranger, { step: "ask" });
  expect(await run(self, "[device.connections, device.heard]")).toEqual([[], []]);
});
