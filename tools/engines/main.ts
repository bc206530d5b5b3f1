/** `npm run engines [-- firefox|webkit]`: tries the built app in the engines other than Chromium. */

import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { startServer } from "../../src/server/server.ts";
import { siteListener } from "../../src/server/site.ts";
import { gamePaths } from "../game-folders.ts";
import { CHECKS, type Check } from "./checks.ts";
import { type Engine, endPrograms, startDisplay } from "./engine.ts";
import { startFirefox } from "./firefox.ts";
import { ONLINE_CHECKS } from "./online.ts";
import { Tab } from "./tab.ts";
import { startWebKit } from "./webkit.ts";

const ENGINES = { firefox: startFirefox, webkit: startWebKit };
const PICTURES = "build/engines";

const wanted = process.argv.slice(2);
if (wanted.some((name) => !(name in ENGINES))) {
  console.error(`The engines are ${Object.keys(ENGINES).join(" and ")}.`);
  process.exit(1);
}
process.on("exit", endPrograms);
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

const checks: Check[] = [...CHECKS, ...ONLINE_CHECKS];
for (const path of gamePaths("tools/games/*/engine-checks.ts")) {
  checks.push(...(await import(pathToFileURL(path).href)).default);
}

const server = await startServer({ port: 0, host: "127.0.0.1", site: siteListener("dist") });
const site = `http://127.0.0.1:${server.port}/`;
await mkdir(PICTURES, { recursive: true });

for (const [name, startEngine] of Object.entries(ENGINES)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const profile = await mkdtemp(join(tmpdir(), "pocket-arcade-"));
  await startDisplay(profile)
    .then((env) => startEngine(profile, env))
    .then(check)
    .catch((error) => fail(name, error));
  endPrograms();
  await rm(profile, { recursive: true, force: true, maxRetries: 10 });
}
console.log(`Screenshots are in ${PICTURES}.`);
process.exit();

async function check(engine: Engine): Promise<void> {
  console.log(engine.name);
  const tab = new Tab(engine, site, PICTURES);
  await tab.load();
  for (const [name, run] of checks) {
    try {
      const seen = await run(tab);
      const faults = await tab.takeErrors();
      if (faults) throw new Error(faults);
      console.log(`  ok      ${name}: ${seen}`);
    } catch (error) {
      fail(name, error);
      await tab.takeScreenshot("failure");
    }
  }
  await engine.close();
}

function fail(name: string, error: unknown): void {
  console.error(`  FAILED  ${name}: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
