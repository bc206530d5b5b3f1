import { bestScore } from "../../../main/storage/records.ts";
import type { Progress } from "../../../shared/formats/progress.ts";
import { menuText } from "../../../shared/text/catalogue.ts";
import { formatExactDuration } from "../../../shared/text/formats.ts";
import { labelsOf } from "../../game-labels.ts";

/** A level's record, in the game's own figures or else as a score. */
export function describeRecord(record: Progress): string[] {
  const stats = { ...record.lowest, ...record.totals };
  const lines = Object.entries(labelsOf(record.game).stats ?? {}).flatMap(([name, describe]) =>
    stats[name] === undefined
      ? []
      : [describe({ count: stats[name], time: formatExactDuration(stats[name]) })],
  );
  const score = bestScore(record);
  return lines.length > 0 || score === undefined ? lines : [menuText.best({ score })];
}
