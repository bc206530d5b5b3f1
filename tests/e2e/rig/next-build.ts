/** A second real build, as a later release would be: another simulation, and no file's name kept. */

import { join } from "node:path";
import { build } from "vite";

export async function buildNextVersion(outDir: string): Promise<void> {
  await build({
    root: join(import.meta.dirname, "../../.."),
    logLevel: "silent",
    define: { SIMULATION_BUILD: JSON.stringify("next") },
    build: { outDir, assetsDir: "next", reportCompressedSize: false },
  });
}
