/** `pocket-arcade serve`, from a copy of the package with a small made-up site. Loopback only. */

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readlinkSync } from "node:fs";
import { get, type IncomingMessage } from "node:http";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { renderUnicodeCompact } from "uqr";
import { afterAll, beforeAll, expect, test } from "vitest";
import { describeAddresses } from "../../src/cli/serve/describe-addresses.ts";
import { expectComplaint, PROGRAM, runCommand, scratchFolder } from "./command.ts";

const PACKAGE = ["bin", "build/cli", "package.json"];
const TYPES = {
  "index.html": "text/html;charset=utf-8",
  "sw.js": "text/javascript",
  "manifest.webmanifest": "application/manifest+json",
  "assets/app.css": "text/css",
  "assets/atlas.png": "image/png",
  "assets/font.woff2": "font/woff2",
  "assets/tune.mp3": "audio/mpeg",
  "assets/01.json": "application/json",
};

const withoutSite = scratchFolder(...PACKAGE);
const installed = scratchFolder(...PACKAGE);
for (const name of Object.keys(TYPES)) installed.write(`dist/${name}`, `This is ${name}`);

let server: ChildProcess;
let port: number;
const request = (path: string, options?: RequestInit) =>
  fetch(`http://127.0.0.1:${port}/${path}`, options);

// No subcommand is given, because serving is the default.
beforeAll(async () => {
  const words = [join(installed.path, PROGRAM), "--port", "0"];
  const child = spawn(process.execPath, words, { stdio: ["ignore", "pipe", "inherit"] });
  server = child;
  const [line] = await once(createInterface(child.stdout), "line");
  port = Number(/http:\/\/localhost:(\d+)\//.exec(line)?.[1]);
}, 60_000);

afterAll(async () => {
  if (server.kill()) await once(server, "exit");
});

test("the root is the app's page", async () => {
  expect(await (await request("?source=chat")).text()).toBe("This is index.html");
});

test.each(Object.entries(TYPES))("%s is served as %s", async (name, type) => {
  const response = await request(name);
  expect(response.headers.get("content-type")).toBe(type);
  expect(await response.text()).toBe(`This is ${name}`);
});

test.each(["", "index.html", "sw.js"])("a browser must ask again for /%s", async (path) => {
  expect((await request(path)).headers.get("cache-control")).toBe("no-cache");
});

test("a script comes with the policy, since a worker does not inherit the page's", async () => {
  const policy = (await request("sw.js")).headers.get("content-security-policy");
  expect(policy).toContain("default-src 'self'");
});

test("a rebuilt file is served without a restart", async () => {
  installed.write("dist/assets/new.js", "fresh");
  expect(await (await request("assets/new.js")).text()).toBe("fresh");
});

test.each(["/missing.js", "/assets", "/../package.json", "/%2e%2e/package.json", "/%", "/%00"])(
  "%s is not found",
  async (path) => {
    const [response] = await once(get({ host: "127.0.0.1", port, path }), "response");
    expect((response as IncomingMessage).resume().statusCode).toBe(404);
  },
);

test("a backwards range gets the whole file, and a POST is refused", async () => {
  const response = await request("sw.js", { headers: { range: "bytes=5-2" } });
  expect(await response.text()).toBe("This is sw.js");
  expect((await request("", { method: "POST" })).status).toBe(405);
});

test.runIf(process.platform === "linux")("it holds its port on 127.0.0.1 alone", async () => {
  const neighbour = createServer().listen(port, "127.0.0.2");
  await expect(once(neighbour, "listening")).resolves.toEqual([]);
  neighbour.close();
});

function openDownloads(): number {
  const folder = `/proc/${server.pid}/fd`;
  return readdirSync(folder).filter((name) => readlinkSync(join(folder, name)).endsWith("big.bin"))
    .length;
}

test.runIf(existsSync("/proc/self/fd")).each([
  ["a download", 1],
  ["downloads that wait on one connection", 5],
])("cancelling %s closes the file", async (_kind, count) => {
  installed.write("dist/big.bin", new Uint8Array(32_000_000));
  const socket = connect(port, "127.0.0.1");
  socket.write("GET /big.bin HTTP/1.1\r\nHost: localhost\r\n\r\n".repeat(count));
  await expect.poll(openDownloads, { timeout: 20_000 }).toBe(count);
  socket.destroy();
  await expect.poll(openDownloads, { timeout: 20_000 }).toBe(0);
});

test("a busy port gets one line that says what to do", () => {
  const ended = runCommand(["serve", "--port", `${port}`], { root: installed.path });
  expectComplaint(ended, new RegExp(`^port ${port}: another program is using it.*--port`));
});

test.each(["http", "-1", "65536"])("%j is not a port", (given) => {
  const ended = runCommand(["serve", "--port", given], { root: installed.path });
  expectComplaint(ended, /^--port: .* from 0 to 65535/);
});

test("a missing build gets one line that says how to make it", () => {
  const ended = runCommand(["--port", "0"], { root: withoutSite.path });
  expectComplaint(ended, /dist: the app is not built.*npm run build/);
});

const ownAddress = { address: "127.0.0.1", family: "IPv4", internal: true } as const;

test("--host shows a QR code of the likeliest address, and the note about HTTPS", () => {
  const text = describeAddresses(3009, [
    ownAddress,
    { address: "fe80::1", family: "IPv6", internal: false },
    { address: "172.17.0.1", family: "IPv4", internal: false },
    { address: "192.168.1.20", family: "IPv4", internal: false },
  ]);
  expect(text.match(/(?<=http:\/\/)[^/]+/g)).toEqual([
    "localhost:3009",
    "192.168.1.20:3009",
    "172.17.0.1:3009",
  ]);
  expect(text).toContain(renderUnicodeCompact("http://192.168.1.20:3009/", { border: 2 }));
  expect(text).toMatch(/phone .* can play .* needs HTTPS to install/);
});

test("--host says so when there is no network", () => {
  expect(describeAddresses(3009, [ownAddress])).toContain("no network address");
});
