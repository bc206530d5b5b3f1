/**
 * Measures how large a five-minute replay is, how long it takes to resume, and how fast a replay
 * runs without a browser. A player resumes with cold code, so each timing is made in a new process:
 * this file runs itself. It exits with 1 if a target is missed.
 */

import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { buffer } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { deserialize, serialize } from "node:v8";
import { writeFile } from "../src/shared/formats/file.ts";
import { writeLink } from "../src/shared/formats/link.ts";
import { MAX_TICKS, REPLAY, type Replay } from "../src/shared/formats/replay.ts";
import { loadRound, roundToDocument } from "../src/shared/formats/saved-round.ts";
import { LiveSession, type Shortcut } from "../src/worker/core/live-session.ts";
import { tanks } from "../src/worker/games/tanks/definition.ts";
import { playFiveMinutes } from "../tests/shared/formats/five-minute-round.ts";
import { accepted, range, setupFor, termsFor } from "../tests/worker/rounds.ts";

const TARGET = { bytes: 8000, ms: 1000 };
const RUNS = 5;
const TIME_ONCE = "--time-once";

/** From the bytes of a stored round to its first frame, in milliseconds. */
function timeOnce(stored: Buffer): number {
  const start = performance.now();
  const { replay, shortcut } = accepted(loadRound(deserialize(stored)));
  accepted(LiveSession.resume(tanks, replay, shortcut?.data as Shortcut | undefined)).still();
  return performance.now() - start;
}

function medianTime(replay: Replay, data?: Shortcut): number {
  const shortcut = data && { build: "", data };
  const round = roundToDocument({ id: "bench", shelf: "suspended", savedAt: 0, replay, shortcut });
  const words = [...process.execArgv, fileURLToPath(import.meta.url), TIME_ONCE];
  const times = range(RUNS).map(() =>
    Number(execFileSync(process.execPath, words, { input: serialize(round) })),
  );
  return times.sort((a, b) => a - b)[Math.floor(RUNS / 2)] ?? Number.NaN;
}

function report(what: string, value: number, unit: keyof typeof TARGET): void {
  const isMet = value < TARGET[unit];
  const verdict = `${isMet ? "under" : "MISSES"} ${TARGET[unit]}`;
  console.log(`  ${what.padEnd(28)}${value.toFixed(0).padStart(6)} ${unit.padEnd(7)}${verdict}`);
  if (!isMet) process.exitCode = 1;
}

function measureFiveMinutes(): void {
  const session = playFiveMinutes();
  const replay = session.replay();
  const link = writeLink("https://example.org/arcade/", replay);
  console.log("Five minutes of Tank Battle: one player, five input changes a second");
  report("as a file", Buffer.byteLength(writeFile(REPLAY, replay)), "bytes");
  report("as a link", link?.length ?? Number.POSITIVE_INFINITY, "bytes");
  report("resume with its shortcut", medianTime(replay, session.shortcut()), "ms");
  report("resume without it", medianTime(replay), "ms");
}

function measureLevelOne(): void {
  const terms = termsFor("tanks", setupFor("tanks", tanks, { level: 1 }));
  const seats = [{ name: "", computer: true }];
  const session = accepted(LiveSession.start(tanks, { ...terms, seats }));
  const seconds = session.advance(MAX_TICKS, []).tick / tanks.ticksPerSecond;
  // With the seat given to a person, no autopilot is built inside the timing.
  const time = medianTime({ ...session.replay(), seats: terms.seats });
  console.log(`Level 1 as the autopilot plays it: ${seconds.toFixed(0)} s`);
  const speed = (seconds * 1000) / time;
  console.log(`  replayed in ${time.toFixed(0)} ms, ${speed.toFixed(0)} times real time`);
}

if (process.argv.includes(TIME_ONCE)) {
  process.stdout.write(String(timeOnce(await buffer(process.stdin))));
} else {
  console.log(`Node ${process.versions.node} on ${cpus()[0]?.model}; medians of ${RUNS} cold runs`);
  measureFiveMinutes();
  measureLevelOne();
}
