/** `pocket-arcade replay`: re-simulates a replay of any game, and reports whether it verifies. */

import type { Command } from "commander";
import { REPLAY } from "../../shared/formats/replay.ts";
import { CliError } from "../cli-error.ts";
import { inputName, readText } from "../files.ts";
import { printJson, printSummary } from "../summary.ts";
import { cliText } from "../text.ts";
import { checkReplay } from "./check-replay.ts";

export function addReplay(program: Command): void {
  program
    .command("replay")
    .description(cliText.replay.description)
    .argument("<file>", cliText.replay.file)
    .option("--json", cliText.json)
    .action(replayFile);
}

async function replayFile(path: string, { json }: { json?: boolean }): Promise<void> {
  const { replay, problems, standings } = await checkReplay(await readText(path, REPLAY.maxBytes));
  const verified = problems.length === 0;
  if (replay && json) {
    printJson(replay, { standings, verified, problems });
  } else if (replay && verified) {
    printSummary(replay, standings);
    console.log(cliText.replay.verified);
  }
  if (!verified) throw CliError.refusing(inputName(path), problems);
}
