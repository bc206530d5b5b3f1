/**
 * Measures how the time to read a tank map grows with its cells, and what the largest map costs to
 * play. Times are of the processor, so other programs disturb them little. It exits with 1 if a
 * target is missed.
 */

import { checkDraft } from "../../../../src/games/tanks/model/map/check-draft.ts";
import { readDraft } from "../../../../src/games/tanks/model/map/read-draft.ts";
import { writeTmx } from "../../../../src/games/tanks/model/map/write-tmx.ts";
import { createAutopilot } from "../../../../src/games/tanks/rules/autopilot/autopilot.ts";
import { coOp as tanks } from "../../../../src/games/tanks/rules/co-op.ts";
import { writeFile } from "../../../../src/shared/formats/file.ts";
import { REPLAY } from "../../../../src/shared/formats/replay.ts";
import { LiveSession } from "../../../../src/worker/core/live-session.ts";
import { scatteredMap } from "../../../../tests/games/tanks/model/scattered-map.ts";
import { accepted, configFor } from "../../../../tests/worker/rounds.ts";

const SIDES = [16, 32, 64, 128];
const CELLS_READ = 1 << 19;
/** The most that a cell of the largest map may cost, against one of the smallest. */
const MOST_GROWTH = 2;
/** Milliseconds: an eighth of a frame. */
const MOST_TICK = 2;
const TICKS = 3600;

/** The mean, in milliseconds. */
function timeOf(runs: number, task: () => unknown): number {
  const start = process.cpuUsage();
  for (let run = 0; run < runs; run++) task();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / runs;
}

function measureReading(): boolean {
  const costs = SIDES.map((side) => {
    const main = { name: "", content: writeTmx(scatteredMap(side, side)) };
    const read = () => accepted(readDraft({ main }).level);
    const cells = side * side;
    timeOf(CELLS_READ / cells / 4, read);
    const time = timeOf(CELLS_READ / cells, read);
    const each = ((time * 1000) / cells).toFixed(1);
    console.log(`  reading ${side}×${side}: ${time.toFixed(1)} ms, ${each} µs a cell`);
    return time / cells;
  });
  return (costs.at(-1) ?? 0) <= MOST_GROWTH * (costs[0] ?? 0);
}

function measurePlaying(): boolean {
  const map = accepted(checkDraft(scatteredMap(128, 128)));
  const setup = tanks.prepare({ level: 1, players: 2, difficulty: "normal", map });
  const seats = [0, 1].map(() => ({ name: "", computer: true }));
  const session = accepted(LiveSession.start(tanks, { ...configFor("tanks", setup), seats }));
  session.attachAutopilots(createAutopilot);
  // Each frame is copied, as it is on its way out of the worker.
  const all = timeOf(TICKS, () => structuredClone(session.advance(1, []))) * TICKS;
  const tick = all / session.run.tick;
  const save = timeOf(20, () => [session.replay(), session.savedState()]);
  const kilobytes = writeFile(REPLAY, session.replay()).length / 1000;
  console.log(`  128×128 with two autopilots: ${tick.toFixed(2)} ms a tick`);
  console.log(`  saving it: ${save.toFixed(0)} ms; its replay: ${kilobytes.toFixed(0)} kB`);
  return tick <= MOST_TICK;
}

if ([measureReading(), measurePlaying()].includes(false)) {
  console.log("A target is missed.");
  process.exitCode = 1;
}
