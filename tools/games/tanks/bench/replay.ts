/**
 * Measures how large a five-minute replay is, and how long it takes to resume. A player resumes
 * with cold code, so each timing is made in a new process: this file runs itself.
 */

import { execFileSync } from "node:child_process";
import { buffer } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { deserialize, serialize } from "node:v8";
import { coOp as tanks } from "../../../../src/games/tanks/rules/co-op.ts";
import { writeFile } from "../../../../src/shared/formats/file.ts";
import { writeLink } from "../../../../src/shared/formats/link.ts";
import { REPLAY, type Replay } from "../../../../src/shared/formats/replay.ts";
import { loadRound, roundToDocument } from "../../../../src/shared/formats/saved-round.ts";
import { LiveSession, type SavedState } from "../../../../src/worker/core/live-session.ts";
import { playFiveMinutes } from "../../../../tests/shared/formats/five-minute-round.ts";
import { accepted, range } from "../../../../tests/worker/rounds.ts";
import { median, report } from "../../../bench/parts/figures.ts";

const TARGET = { bytes: 8000, ms: 1000 };
const RUNS = 5;
const TIME_ONCE = "--time-once";

/** From the bytes of a stored round to its first frame, in milliseconds. */
function timeOnce(stored: Buffer): number {
  const start = performance.now();
  const { replay, savedState } = accepted(loadRound(deserialize(stored)));
  accepted(
    LiveSession.resume(tanks, replay, savedState?.data as SavedState | undefined),
  ).currentFrame();
  return performance.now() - start;
}

function medianTime(replay: Replay, data?: SavedState): number {
  const savedState = data && { build: "", data };
  const round = roundToDocument({
    id: "bench",
    shelf: "suspended",
    savedAt: 0,
    replay,
    savedState,
  });
  const args = [...process.execArgv, fileURLToPath(import.meta.url), TIME_ONCE];
  const times = range(RUNS).map(() =>
    Number(execFileSync(process.execPath, args, { input: serialize(round) })),
  );
  return median(times);
}

function judge(what: string, value: number, unit: keyof typeof TARGET): void {
  report(what, `${value.toFixed(0)} ${unit}`, `${TARGET[unit]} ${unit}`, value < TARGET[unit]);
}

function measureFiveMinutes(): void {
  const session = playFiveMinutes();
  const replay = session.replay();
  const link = writeLink("https://example.org/arcade/", replay);
  console.log("Five minutes of Tank Battle: one player, five input changes a second");
  judge("as a file", Buffer.byteLength(writeFile(REPLAY, replay)), "bytes");
  judge("as a link", link?.length ?? Number.POSITIVE_INFINITY, "bytes");
  judge("resume with its saved state", medianTime(replay, session.savedState()), "ms");
  judge("resume without it", medianTime(replay), "ms");
}

if (process.argv.includes(TIME_ONCE)) {
  process.stdout.write(String(timeOnce(await buffer(process.stdin))));
} else {
  console.log(`Medians of ${RUNS} cold runs`);
  measureFiveMinutes();
}
