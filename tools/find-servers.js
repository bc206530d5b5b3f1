/**
 * Finds the servers that some tests start. install.js imports this before it has checked Node's
 * version, so the syntax stays within what Node 12 can parse.
 */

import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

/** Where install.js unpacks the system's packages. */
export const UNPACKED = fileURLToPath(new URL("../node_modules/.cache/servers", import.meta.url));

/** @typedef {{ program: string, env: NodeJS.ProcessEnv }} FoundServer */

/**
 * Valkey, or Redis 7 or newer, which added sharded channels.
 * @returns {FoundServer | undefined}
 */
export function findRedis() {
  return find(["valkey-server", "redis-server"], "--version", / v=([7-9]|\d\d)\./);
}

/** @returns {FoundServer | undefined} */
export function findNginx() {
  return find(["nginx"], "-V", /--with-http_ssl_module/);
}

function find(names, flag, wanted) {
  const env = environment();
  const program = names.find((name) => {
    const { stdout, stderr } = spawnSync(name, [flag], { env, encoding: "utf8" });
    return wanted.test(`${stdout}${stderr}`);
  });
  return program ? { program, env } : undefined;
}

function environment() {
  const under = (folder) => join(UNPACKED, folder);
  const joined = (folders) => folders.filter(Boolean).join(delimiter);
  const libraries = ["usr/lib", "lib"]
    .map(under)
    .filter(existsSync)
    .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)));
  return {
    ...process.env,
    PATH: joined([under("usr/bin"), under("usr/sbin"), process.env.PATH, "/usr/sbin"]),
    LD_LIBRARY_PATH: joined([...libraries, process.env.LD_LIBRARY_PATH]),
  };
}
