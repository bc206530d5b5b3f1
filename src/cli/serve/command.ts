/** `pocket-arcade serve`: the built app and its relay, for this computer alone unless asked otherwise. */

import { existsSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import type { Command } from "commander";
import { LIMITS } from "../../server/limits.ts";
import { siteListener } from "../../server/site.ts";
import { contentPolicyFor } from "../../shared/content-policy.ts";
import { CliError, systemCause } from "../cli-error.ts";
import { cliText } from "../text.ts";
import { describeAddresses } from "./describe-addresses.ts";
import { DEFAULT_PORT, readServeFlags, type ServeFlags } from "./flags.ts";

const LOOPBACK = "127.0.0.1";
const EVERY_INTERFACE = "0.0.0.0";
const STOP_SIGNALS = ["SIGINT", "SIGTERM"];

const text = cliText.serve;
const collect = (value: string, earlier: string[] = []) => [...earlier, value];

export function addServe(program: Command, siteFolder: string): void {
  program
    .command("serve", { isDefault: true })
    .description(text.description)
    .option("--port <number>", text.port(DEFAULT_PORT))
    .option("--host", text.host)
    .option("--allow-origin <origin>", text.allowOrigin, collect)
    .option("--trust-proxy [count]", text.trustProxy)
    .option("--redis <url>", text.redis)
    .option("--max-rooms <number>", text.maxRooms(LIMITS.rooms))
    .option("--max-per-address <number>", text.maxPerAddress(LIMITS.connectionsPerAddress))
    .option("--stun <url>", text.stun, collect)
    .action((flags: ServeFlags) => serve(siteFolder, flags));
}

async function serve(siteFolder: string, flags: ServeFlags): Promise<void> {
  const { redis, ...options } = readServeFlags(flags, process.env);
  if (!existsSync(join(siteFolder, "index.html"))) throw CliError.about(siteFolder, text.notBuilt);

  // Loaded here, so that the other commands start without Socket.IO and Redis.
  const { startServer } = await import("../../server/server.ts");
  const server = await startServer({
    ...options,
    host: flags.host ? EVERY_INTERFACE : LOOPBACK,
    site: siteListener(siteFolder, contentPolicyFor(RELAY_SITE)),
    joinCluster: redis ? await (await import("./connect-redis.ts")).connectRedis(redis) : undefined,
  }).catch((error) => {
    throw CliError.about(text.portName(options.port), text.cannotListen(systemCause(error)));
  });
  // Under `npm start`, Ctrl+C arrives twice: from the terminal and from npm.
  for (const signal of STOP_SIGNALS) process.on(signal, server.stop);

  const interfaces = flags.host
    ? Object.values(networkInterfaces()).flatMap((list) => list ?? [])
    : null;
  console.log(describeAddresses(server.port, interfaces));
}
