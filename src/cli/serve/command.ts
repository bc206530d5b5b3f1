/** `pocket-arcade serve`: serves the built app, to this computer alone unless asked otherwise. */

import { existsSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import type { Command } from "commander";
import { startServer } from "../../server/server.ts";
import { siteListener } from "../../server/site.ts";
import { contentPolicyFor } from "../../shared/content-policy.ts";
import { cliText } from "../../shared/text/catalogue.ts";
import { CliError, systemCause } from "../cli-error.ts";
import { readFlags } from "../flag-reader.ts";
import { describeAddresses } from "./describe-addresses.ts";

const DEFAULT_PORT = 3009;
const MAX_PORT = 65_535;
const LOOPBACK = "127.0.0.1";
const EVERY_INTERFACE = "0.0.0.0";

interface Flags {
  port?: string;
  host?: boolean;
}

export function addServe(program: Command, siteFolder: string): void {
  program
    .command("serve", { isDefault: true })
    .description(cliText.serve.description)
    .option("--port <number>", cliText.serve.port(DEFAULT_PORT))
    .option("--host", cliText.serve.host)
    .action((flags: Flags) => serve(siteFolder, flags));
}

async function serve(siteFolder: string, { port = `${DEFAULT_PORT}`, host }: Flags): Promise<void> {
  const text = cliText.serve;
  const wanted = readFlags((read) => read.between("--port", port, 0, MAX_PORT));
  if (!existsSync(join(siteFolder, "index.html"))) throw CliError.about(siteFolder, text.notBuilt);

  const server = await startServer({
    port: wanted,
    host: host ? EVERY_INTERFACE : LOOPBACK,
    site: siteListener(siteFolder, contentPolicyFor(RELAY_SITE)),
  }).catch((error) => {
    throw CliError.about(text.portName(wanted), text.cannotListen(systemCause(error)));
  });
  const interfaces = host ? Object.values(networkInterfaces()).flatMap((list) => list ?? []) : null;
  console.log(describeAddresses(server.port, interfaces));
}
