/** Lets the browser tests' monkey loose on the built site for as long as is asked. */

import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { InvalidArgumentError, program } from "commander";

function wholeNumber(text: string): string {
  if (!/^[1-9]\d{0,5}$/.test(text)) throw new InvalidArgumentError("Give a whole number from 1.");
  return text;
}

const { minutes, seed } = program
  .name("monkey")
  .description("Taps, drags, types and turns at random. Its moves are listed in test-results/.")
  .option("--minutes <number>", "how long to go on", wholeNumber, "10")
  .option("--seed <number>", "chooses the moves", wholeNumber, "1")
  .parse()
  .opts<{ minutes: string; seed: string }>();

const playwright = createRequire(import.meta.url).resolve("@playwright/test/cli");
const { status } = spawnSync(process.execPath, [playwright, "test", "monkey.spec.ts"], {
  env: { ...process.env, MONKEY_MINUTES: minutes, MONKEY_SEED: seed },
  stdio: "inherit",
});
process.exitCode = status ?? 1;
