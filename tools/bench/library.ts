/** Measures the screens that list rounds, with thousands stored. Times are wall-clock. */

import { writeBackup } from "../../src/shared/formats/backup.ts";
import type { SavedRound } from "../../src/shared/formats/saved-round.ts";
import { recordDemo } from "../../tests/e2e/rig/recordings.ts";
import { withPhone } from "./parts/phone.ts";

const REPLAYS = 3000;
const RUNS = 5;

const { replay } = await recordDemo("tanks", 1, 1);
const rounds = Array.from({ length: REPLAYS }, (_, seed): SavedRound => {
  return { id: `round${seed}`, shelf: "played", savedAt: seed, replay: { ...replay, seed } };
});
const backup = Buffer.from(writeBackup({ rounds, progress: [], userFiles: [], unreadable: [] }));

async function secondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

await withPhone(async ({ page, open }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open("#/settings");
  const loading = await secondsOf(async () => {
    const file = { name: "backup.json", mimeType: "application/json", buffer: backup };
    await page.locator("input[type=file]").setInputFiles(file);
    await page.getByText("Backup loaded.").waitFor();
  });
  const megabytes = (backup.length / 1e6).toFixed(0);
  console.log(
    `  loading a backup of ${REPLAYS} replays (${megabytes} MB): ${loading.toFixed(1)} s`,
  );

  await open("#/tanks/replays");
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const listed = page.getByRole("heading", { name: "Recent" });
    times.push(await secondsOf(() => page.reload().then(() => listed.waitFor())));
  }
  const median = times.sort((a, b) => a - b)[RUNS >> 1] ?? 0;
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await devTools.send("Runtime.getHeapUsage");
  console.log(`  a reload until Replays lists them: ${median.toFixed(2)} s`);
  console.log(`  the page's heap: ${(usedSize / 1e6).toFixed(0)} MB`);
});
