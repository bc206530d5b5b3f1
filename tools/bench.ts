/** Runs every benchmark in tools/bench, or those that are named, each in a process of its own. */

import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { basename } from "node:path";

const all = readdirSync("tools/bench")
  .filter((file) => file.endsWith(".ts"))
  .map((file) => basename(file, ".ts"));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}"; choose from ${all.join(", ")}`);
  process.exit(1);
}

console.log(`Node ${process.versions.node} on ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of asked.length > 0 ? asked : all) {
  console.log(`\n== ${name}`);
  const words = [...process.execArgv, `tools/bench/${name}.ts`];
  if (spawnSync(process.execPath, words, { stdio: "inherit" }).status !== 0) process.exitCode = 1;
}
