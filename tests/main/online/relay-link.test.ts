/** The link against the real relay, behind the browser tests' proxy. */

import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { ProxiedRelay } from "../../e2e/rig/relay.ts";
import {
  CODE,
  codeNumber,
  Device,
  enter,
  outcomeOf,
  secretNumber,
  until,
} from "../../server/devices.ts";

const SUB_PATH = "/some/arcade";
const FAILING = { name: "connecting", hasFailed: true };

async function startHost(listener: RequestListener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const { port } = server.address() as AddressInfo;
  return { server, url: `http://127.0.0.1:${port}${SUB_PATH}/index.html?from=chat#/join` };
}

async function startSite() {
  const relay = new ProxiedRelay();
  const asked: string[] = [];
  function pathOf({ url = "" }): string {
    asked.push(url);
    return url.slice(SUB_PATH.length);
  }
  const { server, url } = await startHost((request, response) =>
    relay.answerRequest(pathOf(request), request, response),
  );
  server.on("upgrade", (request, socket) => relay.answerUpgrade(pathOf(request), request, socket));
  await relay.start();
  onTestFinished(() => relay.kill());
  const healthChecks = () => asked.filter((path) => path.includes("health")).length;
  return { relay, url, asked, healthChecks };
}

test("it finds the relay under a sub-path, with the code in the address but not the secret", async () => {
  const site = await startSite();
  const host = await enter(site, 0xabcdef, "open");
  expect(site.asked[0]).toMatch(new RegExp(`^${SUB_PATH}/relay/socket\\?room=${CODE}&`));
  expect(site.asked.join()).not.toContain(secretNumber(0xabcdef));
  await until(() => expect(host.link.roundTrip).toEqual(expect.any(Number)));
});

test("after a restart a guest returns first, with its audience, and nothing old is sent", async () => {
  const site = await startSite();
  const host = await enter(site, 1, "open");
  const guest = await enter(site, 2, "join");
  guest.link.setAudience([host.id]);
  host.link.close();
  await site.relay.kill();
  await until(() => expect(guest.link.status.value).toEqual(FAILING));
  guest.link.broadcast("while down");

  await site.relay.start();
  await guest.becomes("connected");
  const hostAgain = await enter(site, 1, "return");
  await until(() => {
    guest.link.broadcast("after");
    expect(new Set(hostAgain.payloads)).toEqual(new Set(["after"]));
  });
});

test("a dead socket is replaced, with the same id", async () => {
  const site = await startSite();
  const host = await enter(site, 1, "open");
  site.relay.silence();
  const guest = await enter(site, 2, "join");
  await guest.reaches(host, "hello");
  expect(host.statuses.slice(0, 3)).toEqual([
    { name: "connected", self: host.id },
    { name: "connecting", hasFailed: false },
    { name: "connected", self: host.id },
  ]);
});

test("a relay that is down is waited for over HTTP, with no more sockets", async () => {
  const site = await startSite();
  await site.relay.kill();
  const host = new Device(site, 1, "open");
  await until(() => expect(site.healthChecks()).toBeGreaterThan(2));
  expect(host.statuses).toEqual([FAILING]);
  expect(site.relay.socketsRequested).toBe(1);
  await site.relay.start();
  await host.becomes("connected");
});

test("a device that returns to a busy relay waits for a place", async () => {
  const site = await startSite();
  const hosts = [await enter(site, 1, "open"), await enter(site, 2, "open", codeNumber(1))];
  site.relay.options = { limits: { rooms: 1 } };
  await site.relay.restart();
  await until(() => expect(site.relay.counts?.refused.busy).toBeGreaterThan(0));
  const first = await until(() => hosts.find((it) => it.state === "connected") ?? expect.fail());
  first.link.close();
  await hosts.find((host) => host !== first)?.becomes("connected");
});

test.each([
  ["answers 404", 404],
  ["answers 403", 403],
  ["answers every address with its page", 200],
])("a host that %s has no relay", async (_, status) => {
  const site = await startHost((_, response) => response.writeHead(status).end("<!doctype html>"));
  expect(await outcomeOf(site, 1, "open")).toBe("no-relay");
});

test("being offline is not taken for having no relay", async () => {
  let requests = 0;
  const site = await startHost((request) => {
    requests++;
    request.socket.destroy();
  });
  const host = new Device(site, 1, "open");
  await until(() => expect(requests).toBeGreaterThan(3));
  expect(host.statuses).toEqual([FAILING]);
});

test("a handshake that is never answered is given up, and tried again", async () => {
  const site = await startHost((_, response) => response.end("pocket-arcade-relay"));
  let handshakes = 0;
  site.server.on("upgrade", (_, socket) => {
    handshakes++;
    onTestFinished(() => void socket.destroy());
  });
  const host = new Device(site, 1, "open");
  await until(() => expect(handshakes).toBe(2));
  expect(host.statuses).toEqual([FAILING]);
});

test("what is sent just before closing still arrives", async () => {
  const site = await startSite();
  const host = await enter(site, 1, "open");
  const guest = await enter(site, 2, "join");
  guest.link.announce("last move");
  guest.link.announce({ type: "leave" });
  guest.link.close();
  await until(() => expect(host.payloads).toEqual(["last move", { type: "leave" }]));
});

test("a closed link stays closed", async () => {
  const site = await startSite();
  const closed = await enter(site, 1, "open");
  closed.link.close();
  closed.link.retryNow();
  const other = await enter(site, 2, "join");
  await site.relay.restart();
  await until(() => expect(other.statuses.length).toBeGreaterThan(1));
  await other.becomes("connected");
  expect(site.relay.counts?.devices).toBe(1);
});
