/** A round in brief, for a person and for a script. Scripts rely on the fields: only add to them. */

import { tickRate } from "../games/registry.ts";
import type { Replay } from "../shared/formats/replay.ts";
import { cliText } from "../shared/text/catalogue.ts";
import { printAsJson, printLine } from "./output.ts";

export function printSummary(replay: Replay): void {
  const seconds = replay.ticks / tickRate(replay);
  printLine(cliText.round.heading(replay));
  printLine(cliText.round.ending(replay, seconds));
}

export function printJson({ game, setup, seed, ticks, result }: Replay, extra: object): void {
  const { level, mode, players, difficulty } = setup;
  const { outcome = null, score = null } = result ?? {};
  const fields = { game, level, mode, players, difficulty, seed, ticks, outcome, score, ...extra };
  printAsJson(fields);
}
