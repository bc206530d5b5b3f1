/** Runs every benchmark, or those that are named, each in a process of its own. */

import { spawnSync } from "node:child_process";
import { cpus } from "node:os";
import { toolScripts } from "./game-folders.ts";

const scripts = toolScripts("bench");
const all = [...scripts.keys()];
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}"; choose from ${all.join(", ")}`);
  process.exit(1);
}

console.log(`Node ${process.versions.node} on ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of asked.length > 0 ? asked : all) {
  console.log(`\n== ${name}`);
  const args = [...process.execArgv, String(scripts.get(name))];
  if (spawnSync(process.execPath, args, { stdio: "inherit" }).status !== 0) process.exitCode = 1;
}
