import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import { connect } from "node:net";
import { expect, test } from "vitest";
import { clientAddress, networkOf } from "../../src/server/client-address.ts";
import { CODE, enter, startRelay } from "./devices.ts";
import { RawClient } from "./raw-client.ts";

const SITE = "https://games.example.org";

test.each([
  ["its own origin", (own: string) => own, "welcome", 200],
  ["its own host behind TLS", (own: string) => own.replace("http", "https"), "welcome", 200],
  ["an allowed origin", () => SITE, "welcome", 200],
  ["a longer name", () => `${SITE}.example.com`, "closed", 403],
  ["another port", () => "http://127.0.0.1:1", "closed", 403],
  ["a sandboxed page", () => "null", "closed", 403],
])("a page from %s", async (_, originFrom, answer, status) => {
  const relay = await startRelay({ allowedOrigins: [SITE] });
  const headers = { origin: originFrom(new URL(relay.url).origin) };
  expect(await new RawClient(relay, { headers }).apply(1, "open")).toBe(answer);
  expect((await fetch(`${relay.url}relay/health`, { headers })).status).toBe(status);
});

test("the counts name no room or device, and are not given through a proxy", async () => {
  const relay = await startRelay();
  const host = await enter(relay, 1, "open");
  const text = await (await fetch(`${relay.url}relay/counts`)).text();
  expect(JSON.parse(text)).toMatchObject({ rooms: 1, devices: 1, connections: 1, admitted: 1 });
  expect(text).not.toMatch(new RegExp(`${CODE}|${host.id}`));
  const headers = { "x-forwarded-for": "127.0.0.1" };
  expect((await fetch(`${relay.url}relay/counts`, { headers })).status).toBe(404);
});

test.each([
  ["/elsewhere", 404],
  ["//", 404],
  ["/relay/socket?EIO=4&transport=websocket&sid=a", 400],
  ["/relay/socket?EIO=4&transport=polling", 400],
  ["/relay/socket?%", 400],
])("an upgrade at %s is refused", async (path, status) => {
  const { port } = await startRelay();
  const socket = connect(port, "127.0.0.1");
  socket.write(
    `GET ${path} HTTP/1.1\r\nHost: a\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n`,
  );
  expect(`${await once(socket, "data")}`).toContain(`HTTP/1.1 ${status} `);
  socket.destroy();
});

test.each([
  ["192.0.2.1", "192.0.2.1"],
  ["::ffff:192.0.2.1", "192.0.2.1"],
  ["2001:DB8:1:2ff:1:2:3:4", "20010db8000102/56"],
  ["2001:db8:1:200::", "20010db8000102/56"],
  ["2001:db8::1:2:3:4:5", "20010db8000000/56"],
  ["::1", "00000000000000/56"],
  ["unknown", null],
])("%s counts as %s", (address, network) => {
  expect(networkOf(address)).toBe(network);
});

test.each([
  [0, "192.0.2.1", "10.0.0.1"],
  [1, "192.0.2.1, 192.0.2.2", "192.0.2.2"],
  [2, "192.0.2.1, 192.0.2.2, 192.0.2.3", "192.0.2.2"],
  [2, "192.0.2.1", "10.0.0.1"],
  [1, "junk", "10.0.0.1"],
  [1, undefined, "10.0.0.1"],
])("behind %i proxies, %s is from %s", (proxies, header, address) => {
  const request = { headers: { "x-forwarded-for": header }, socket: { remoteAddress: "10.0.0.1" } };
  expect(clientAddress(request as unknown as IncomingMessage, proxies)).toBe(address);
});
