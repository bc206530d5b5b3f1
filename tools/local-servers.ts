/** Starts servers on loopback, for tests and benchmarks. */

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { findRedis } from "./find-servers.js";

/** For a program that cannot pick its own. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Resolves once it is ready. It writes no file. */
export function spawnRedis(port: number, settings: string[] = []): Promise<ChildProcess> {
  const found = findRedis();
  if (!found) throw new Error("Valkey or Redis 7 is needed.");
  const words = ["--bind", "127.0.0.1", "--port", `${port}`, "--save", "", ...settings];
  const child = spawn(found.program, words, { env: found.env, cwd: tmpdir() });
  return new Promise((resolve, reject) => {
    let printed = "";
    child.stdout.on("data", (text) => {
      printed += text;
      if (printed.includes("Ready to accept connections")) resolve(child);
    });
    child.once("close", () => reject(new Error(`${found.program} ended:\n${printed}`)));
  });
}
