/** A round in brief, for a person and for a script. Scripts rely on the fields: only add to them. */

import { isContest } from "../games/modes.ts";
import { tickRate } from "../games/registry.ts";
import type { Replay } from "../shared/formats/replay.ts";
import type { Standing } from "../shared/standings.ts";
import { printAsJson, printLine } from "./output.ts";
import { cliText } from "./text.ts";

export function printSummary(replay: Replay, standings: readonly Standing[] | null): void {
  const seconds = replay.ticks / tickRate(replay);
  printLine(cliText.round.heading(replay));
  printLine(cliText.round.ending(replay, seconds, isContest(replay.game, replay.setup)));
  if (!standings || standings.length < 2) return;
  const rows = standings.map((standing, seat) => ({ ...standing, seat }));
  for (const row of rows.sort((a, b) => a.place - b.place)) {
    printLine(cliText.round.standing(row, replay.seats[row.seat]));
  }
}

export function printJson({ game, setup, seed, ticks, result }: Replay, extra: object): void {
  const { level, mode, players, difficulty } = setup;
  const { outcome = null, score = null } = result ?? {};
  const fields = { game, level, mode, players, difficulty, seed, ticks, outcome, score, ...extra };
  printAsJson(fields);
}
