/**
 * Renders the sources in assets/ to generated/. Each file in tools/steps, or in a game's own steps
 * folder, is one step; name steps on the command line to run only those.
 */

import { fork } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { AssetError, type AssetStep } from "./asset-step.ts";
import { toolScripts } from "./game-folders.ts";
import { hashFolders } from "./hash-folders.ts";

const STEPS = toolScripts("steps");
const STAMPS = "generated/.stamps";
/** It takes as long as all the others, so it gets a process of its own. */
const SLOWEST = "audio";
/** It checks the catalogues, which other steps read. */
const FIRST = "text";

async function run(name: string, step: AssetStep): Promise<void> {
  const folder = join("generated", name);
  const stampFile = join(STAMPS, name);
  const stamp = hashFolders([...STEPS.values(), ...step.sources]);
  const fresh = existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp;
  if (fresh && existsSync(folder)) return;

  const files = Object.entries(await step.build());
  rmSync(folder, { recursive: true, force: true });
  for (const [file, contents] of files) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), contents);
  }
  writeFileSync(stampFile, stamp);
  console.log(`${folder}: ${files.length} files`);
}

const asked = process.argv.slice(2);
const all = [...STEPS.keys()];
const unknown = asked.find((name) => !all.includes(name));
if (unknown !== undefined) {
  console.error(`There is no step "${unknown}". The steps are ${all.join(", ")}.`);
  process.exit(1);
}
mkdirSync(STAMPS, { recursive: true });
if (asked.length === 0) {
  fork(fileURLToPath(import.meta.url), [SLOWEST]).on("exit", (status) => {
    if (status !== 0) process.exitCode = 1;
  });
}
const inOrder = [FIRST, ...all.filter((step) => step !== FIRST && step !== SLOWEST)];
for (const name of asked.length > 0 ? asked : inOrder) {
  try {
    await run(name, (await import(`../${STEPS.get(name)}`)).default);
  } catch (error) {
    if (!(error instanceof AssetError)) throw error;
    console.error(error.message);
    process.exit(1);
  }
}
