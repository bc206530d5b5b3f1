/** Runs the recipe in docs/hosting.md as printed. Only its ports and its certificate are changed. */

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { get } from "node:https";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { LIMITS } from "../../src/server/limits.ts";
import { type FoundServer, findNginx, findRedis } from "../../tools/find-servers.js";
import { freePort } from "../../tools/local-servers.ts";
import { scratchFolder } from "../cli/command.ts";
import { codeNumber, until } from "./devices.ts";
import { canTestWith, end, startRedis, startServe } from "./programs.ts";
import { enterRaw, RawClient } from "./raw-client.ts";

const GUIDE = readFileSync("docs/hosting.md", "utf8");
const ROOMS = 24;
const folder = scratchFolder();
const nginx = findNginx();
const canRun = canTestWith("nginx", nginx) && canTestWith("Valkey or Redis 7", findRedis());

function printed(language: string, holding: string): string {
  const blocks = GUIDE.match(new RegExp(`(?<=\`\`\`${language}\n)[^\`]+`, "g"));
  return blocks?.find((block) => block.includes(holding)) ?? expect.unreachable();
}

function makeCertificate(): string {
  const words =
    "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=arcade " +
    "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem";
  execFileSync("openssl", words.split(" "), { cwd: folder.path, stdio: "pipe" });
  return readFileSync(join(folder.path, "fullchain.pem"), "utf8");
}

function startNginx({ program, env }: FoundServer, recipe: string): void {
  const kinds = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  const temporary = kinds.map((kind) => `${kind}_temp_path ${kind};`).join(" ");
  folder.write(
    "nginx.conf",
    `daemon off; master_process off; pid nginx.pid; error_log error.log; events {}
     http { access_log access.log; ${temporary} ${recipe} }`,
  );
  const words = ["-p", folder.path, "-c", "nginx.conf", "-e", "error.log"];
  const child = spawn(program, words, { env, stdio: "inherit" });
  onTestFinished(() => end(child));
}

test.runIf(canRun)("the nginx recipe serves the site and two processes over TLS", async () => {
  const redis = await startRedis();
  const ports = { 3009: await freePort(), 3010: await freePort(), 6379: redis.port };
  const withPorts = (recipe: string) =>
    recipe.replace(/\b(3009|3010|6379)\b/g, (port) => `${ports[Number(port) as 3009]}`);
  const commands = withPorts(printed("sh", "--redis")).trim().split("\n");
  const processes = await Promise.all(commands.map((line) => startServe(line.split(" ").slice(2))));

  const address = `127.0.0.1:${await freePort()}`;
  const site = { url: `https://${address}/`, ca: makeCertificate() };
  const recipe = printed("nginx", "upstream").replaceAll(/\/etc\/letsencrypt\S*\//g, "");
  startNginx(nginx as FoundServer, withPorts(recipe).replace("listen 443", `listen ${address}`));
  async function ask(path: string) {
    const [response] = await once(get(site.url + path, { ca: site.ca }), "response");
    return `${(response as IncomingMessage).statusCode} ${await text(response)}`;
  }
  await until(async () => expect(await ask("")).toMatch(/^200 <!doctype html>/i));
  expect(await ask("relay/health")).toMatch(/^200 .*"redis":"up"/);
  expect(await ask("relay/counts")).toMatch(/^404/);

  const headers = { origin: `https://${address}` };
  async function play(room: number, intent: "open" | "return") {
    const options = { code: codeNumber(room), headers };
    const host = await enterRaw(site, 1, intent, options);
    const guest = await enterRaw(site, 2, "join", options);
    host.emit("a", intent);
    await guest.hears(intent);
  }
  for (let room = 0; room < ROOMS; room++) await play(room, "open");
  const counts = await Promise.all(processes.map((serve) => serve.ask("counts")));
  expect(counts[0].rooms + counts[1].rooms, "no room is split").toBe(ROOMS);
  expect(Math.min(counts[0].rooms, counts[1].rooms), "both are used").toBeGreaterThan(0);

  await end((processes[0] as (typeof processes)[0]).child, "SIGTERM");
  for (let room = 0; room < ROOMS; room++) await play(room, "return");

  // A header that the client makes up does not give it new attempts.
  let answer = "";
  for (let guess = 0; guess < 5 * LIMITS.attemptsPerAddress.burst; guess++) {
    const forged = { "x-forwarded-for": `192.0.2.${guess % 250}` };
    answer = await new RawClient(site, { headers: forged }).apply(3, "join");
    if (answer !== "unknown-room") break;
  }
  expect(answer).toBe("too-many-attempts");

  const logs = ["access.log", "error.log"].map((name) => readFileSync(join(folder.path, name)));
  expect(logs.join()).not.toContain("room=");
});
