/** Lets the browser tests' monkey loose on the built site for as long as is asked. */

import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { program } from "commander";
import { wholeNumber } from "./arguments.ts";

const MOST = 999_999;

const { minutes, seed } = program
  .name("monkey")
  .description("Taps, drags, types and turns at random. Its moves are listed in test-results/.")
  .option("--minutes <number>", "how long to go on", wholeNumber(1, MOST), 10)
  .option("--seed <number>", "chooses the moves", wholeNumber(1, MOST), 1)
  .parse()
  .opts<{ minutes: number; seed: number }>();

const playwright = createRequire(import.meta.url).resolve("@playwright/test/cli");
const { status } = spawnSync(process.execPath, [playwright, "test", "monkey.spec.ts"], {
  env: { ...process.env, MONKEY_MINUTES: String(minutes), MONKEY_SEED: String(seed) },
  stdio: "inherit",
});
process.exitCode = status ?? 1;
