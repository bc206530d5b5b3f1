/** The relay's side of `pocket-arcade serve`, as built. Loopback only. */

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { freePort } from "../../tools/local-servers.ts";
import { CODE, codeNumber, enter, outcomeOf, until } from "../server/devices.ts";
import { end, startServe } from "../server/programs.ts";
import { enterRaw, RawClient } from "../server/raw-client.ts";
import { expectComplaint, runCommand } from "./command.ts";

test.each(["SIGTERM", "SIGINT"] as const)(
  "%s stops it, and players wait for it",
  async (signal) => {
    const serve = await startServe(["--port", "0"]);
    const host = await enter(serve, 1, "open");
    await host.reaches(await enter(serve, 2, "join"), "Nickname");
    await end(serve.child, signal);
    expect(serve.child.exitCode).toBe(0);
    await until(() =>
      expect(host.link.status.value).toEqual({ name: "connecting", hasFailed: true }),
    );
    expect(serve.printed()).not.toMatch(new RegExp(`${CODE}|Nickname`));
  },
);

test("its flags reach the relay", async () => {
  const stun = "stun:127.0.0.1:3478";
  const origins = ["https://a.example.org/arcade/", "https://B.example.org"];
  const flags = origins.flatMap((origin) => ["--allow-origin", origin]);
  const serve = await startServe(["--port", "0", "--stun", stun, "--max-rooms", "1", ...flags]);
  expect((await enter(serve, 1, "open")).link.stunServers).toEqual([stun]);
  expect(await outcomeOf(serve, 1, "open", codeNumber(1))).toBe("busy");
  const answers = [..."abc"].map((name, index) => {
    const headers = { origin: `https://${name}.example.org` };
    return new RawClient(serve, { headers }).apply(2 + index, "join");
  });
  expect(await Promise.all(answers)).toEqual(["welcome", "welcome", "closed"]);
});

test("--max-per-address lets one address open more rooms than the default allows", async () => {
  const serve = await startServe(["--port", "0", "--max-per-address", "1000"]);
  for (let room = 0; room < 300; room++)
    await enterRaw(serve, 1, "open", { code: codeNumber(room) });
  expect(await serve.ask("counts")).toMatchObject({ admitted: 300 });
});

test("with no flags it names no STUN server, and serves the hosting guide as text", async () => {
  const serve = await startServe(["--port", "0"]);
  expect((await enter(serve, 1, "open")).link.stunServers).toEqual([]);
  expect(await serve.ask("health")).toEqual({ service: "pocket-arcade-relay", redis: "none" });
  const guide = await fetch(`${serve.url}hosting.txt`);
  expect(guide.headers.get("content-type")).toMatch(/^text\/plain/);
  expect(await guide.text()).toBe(readFileSync("docs/hosting.md", "utf8"));
});

test("the guide is ASCII, since a static host may name no character set", () => {
  expect(readFileSync("docs/hosting.md", "utf8")).not.toMatch(/\P{ASCII}/u);
});

test("each bad flag gets a line, and the Redis password is in none", () => {
  const flags = "--trust-proxy yes --max-rooms 0 --allow-origin * --stun turn:a --redis :hunter2@a";
  const ended = runCommand(["serve", ...flags.split(" ")]);
  expectComplaint(
    ended,
    /^--trust-proxy: /,
    /^--max-rooms: /,
    /^--allow-origin: "\*" is not an origin/,
    /^--stun: /,
    /^--redis: it is not a Redis address/,
  );
  expect(ended.stderr).not.toContain("hunter2");
});

test("a Redis that is not there gets one line", async () => {
  const url = `redis://:hunter2@127.0.0.1:${await freePort()}`;
  const ended = runCommand(["serve", "--port", "0", "--redis", url]);
  expectComplaint(ended, /^--redis: no Valkey or Redis server answers at that address$/);
});
