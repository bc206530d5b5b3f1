import type { FlagReader } from "../../../../cli/flag-reader.ts";
import { MATCH_TICKS, MAX_MATCH_TICKS } from "../../model/level.ts";
import { arenaCliText } from "../text.ts";

export function readTicks(read: FlagReader, given = String(MATCH_TICKS)): number {
  return read.between("--ticks", given, 1, MAX_MATCH_TICKS);
}

export function checkBotCount(
  read: FlagReader,
  subject: string,
  count: number,
  min: number,
  max: number,
): void {
  if (count >= min && count <= max) return;
  read.faults.push({ subject, cause: arenaCliText.bots.wrongCount(count, min, max) });
}
