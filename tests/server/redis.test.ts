/** Two relays that share a real Valkey or Redis server. */

import { afterEach, describe, expect, test, vi } from "vitest";
import { RedisCluster } from "../../src/server/redis/cluster.ts";
import { RedisConnection } from "../../src/server/redis/connection.ts";
import { MAX_MEMBERS } from "../../src/shared/online/relay.ts";
import { findRedis } from "../../tools/find-servers.js";
import { expectComplaint, runCommand } from "../cli/command.ts";
import { codeNumber, enter, outcomeOf, startRelay, until } from "./devices.ts";
import { canTestWith, end, startRedis, startServe } from "./programs.ts";
import { enterRaw } from "./raw-client.ts";

/** By default these relays wait for Redis however slow the machine is. */
async function twoRelays(redisWaitMs = 60_000) {
  const redis = await startRedis();
  async function start() {
    const connection = await RedisConnection.open(redis.url);
    return startRelay({
      limits: { redisWaitMs },
      joinCluster: (...parts) => new RedisCluster(connection, ...parts),
    });
  }
  const [one, two] = [await start(), await start()];
  const becomes = (state: string) =>
    until(() => expect([one.relay.redis, two.relay.redis]).toEqual([state, state]));
  return { redis, one, two, becomes };
}

/** A room is entered in Redis just after its host is welcomed. */
const join = (relay: { url: string }, number: number, code?: string) =>
  until(() => enter(relay, number, "join", code));

afterEach(() => void vi.useRealTimers());

describe.runIf(canTestWith("Valkey or Redis 7", findRedis()))("through Redis", () => {
  test("each kind of message reaches the right devices on both processes, once", async () => {
    const { one, two } = await twoRelays();
    const host = await enter(one, 1, "open");
    const [near, far, refused] = [await join(one, 2), await join(two, 3), await join(two, 4)];
    const stranger = await enter(one, 5, "open", codeNumber(1));
    for (const device of [far, refused]) await host.reaches(device, "ready");

    stranger.link.send(far.id, "from another room");
    host.link.setAudience([near.id, far.id]);
    host.link.broadcast("broadcast");
    host.link.announce({ to: "all" });
    for (const device of [near, far, refused]) await host.reaches(device, "ready again");
    const heard = [host, near, far, refused].map(({ payloads }) =>
      payloads.filter((payload) => !`${payload}`.startsWith("ready")),
    );
    const both = ["broadcast", { to: "all" }];
    expect(heard).toEqual([[], both, both, [{ to: "all" }]]);
  });

  test("a room is taken, and full, on every process", async () => {
    const { one, two } = await twoRelays();
    await enterRaw(one, 0, "open");
    for (let number = 1; number < MAX_MEMBERS; number++) {
      await until(() => enterRaw(two, number, "join"));
    }
    expect(await outcomeOf(two, 98, "open")).toBe("code-taken");
    expect(await outcomeOf(two, 99, "join")).toBe("full");
  });

  test("a room outlives its process, and then expires", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    const { one, two } = await twoRelays();
    await enterRaw(one, 1, "open");
    await enterRaw(one, 1, "open", { code: codeNumber(1) });
    await one.stop();
    expect(await outcomeOf(two, 2, "join")).toBe("connected");
    vi.setSystemTime(Date.now() + 31 * 60_000);
    expect(await outcomeOf(two, 2, "join", codeNumber(1))).toBe("expired");
  });

  test("a tab on another process replaces the first", async () => {
    const { one, two } = await twoRelays();
    const host = await enter(one, 1, "open");
    const first = await join(one, 2);
    await host.reaches(first, "hello");
    const second = await join(two, 2);
    await first.becomes("replaced");
    await host.reaches(second, "hello");
  });

  test("a device that reconnects again and again still hears the other process", async () => {
    const { one, two } = await twoRelays();
    const host = await enter(one, 1, "open");
    for (let round = 0; round < 20; round++) (await enterRaw(two, 2, "return")).close();
    await host.reaches(await join(two, 2), "hello");
  });

  test.each([
    ["is killed", "stop", "start"],
    ["hangs", "freeze", "thaw"],
  ] as const)("when it %s, each process works alone until it is back", async (_, fail, mend) => {
    const { redis, one, two, becomes } = await twoRelays(250);
    const host = await enter(one, 1, "open");
    const far = await join(two, 2);
    await host.reaches(far, "before");

    await redis[fail]();
    const near = await enter(one, 3, "join");
    await host.reaches(near, "during");
    await becomes("down");
    const newHost = await enter(one, 4, "open", codeNumber(1));
    await newHost.reaches(await enter(one, 5, "join", codeNumber(1)), "during");
    const nearAgain = await enter(two, 3, "join");

    await redis[mend]();
    await becomes("up");
    await host.reaches(far, "after");
    await far.reaches(host, "after");
    await newHost.reaches(await join(two, 6, codeNumber(1)), "after");
    await near.becomes("replaced");
    await host.reaches(nearAgain, "after");
  });

  test("two `serve` processes act as one, and stop cleanly without Redis", async () => {
    const redis = await startRedis("--requirepass", "hunter2");
    const url = redis.url.replace("//", "//:hunter2@");
    const one = await startServe(["--port", "0", "--redis", url]);
    const two = await startServe(["--port", "0"], { REDIS_URL: url });
    const host = await enter(one, 1, "open");
    await host.reaches(await join(two, 2), "hello");

    await end(one.child, "SIGTERM");
    await redis.stop();
    await until(() => expect(two.printed()).toContain("Redis is out of reach"));
    expect(await two.ask("health")).toMatchObject({ redis: "down" });
    await end(two.child, "SIGTERM");
    expect([one.child.exitCode, two.child.exitCode]).toEqual([0, 0]);
    expect(one.printed() + two.printed()).not.toContain("hunter2");
  });

  test.each([
    ["a wrong password", ["--requirepass", "other"], /did not accept .* password$/],
    ["no sharded channels", ["--rename-command", "SPUBLISH", ""], /too old/],
  ])("a server with %s gets one line", async (_, settings, cause) => {
    const { url } = await startRedis(...settings);
    const given = settings.includes("other") ? url.replace("//", "//:hunter2@") : url;
    const ended = runCommand(["serve", "--port", "0", "--redis", given]);
    expectComplaint(ended, cause);
    expect(ended.stderr).not.toContain("hunter2");
  });

  test("a busy port ends the process, though Redis is connected", async () => {
    const redis = await startRedis();
    const ended = runCommand(["serve", "--port", `${redis.port}`, "--redis", redis.url]);
    expectComplaint(ended, /another program is using it/);
  });
});
