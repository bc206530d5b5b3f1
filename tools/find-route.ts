/**
 * Finds the route that the autopilot plays on a platform level of Out of the Woods, and checks that
 * the level can be won from each checkpoint too. Places are (column, row), as Tiled shows them.
 *
 *   npx tsx tools/find-route.ts LEVEL [--any] [--trace FILE]
 *
 * LEVEL is a number, or the path of a map to check. --any leaves the fireflies out and stores
 * nothing. --trace writes the [x, y] of the hero's feet on each tick, as far as the search got.
 */

import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { Chapter } from "../src/shared/games/woods/level.ts";
import { readWoodsMap } from "../src/shared/games/woods/map/read-map.ts";
import type { WoodsSetup } from "../src/shared/games/woods/setup.ts";
import { Tile } from "../src/shared/games/woods/terrain.ts";
import { describeWoodsMapProblem } from "../src/shared/text/en/woods-map-problems.ts";
import { fingerprintOf, type Inputs, runsOf } from "../src/worker/games/woods/autopilot/route.ts";
import { create } from "../src/worker/games/woods/create.ts";
import { prepare } from "../src/worker/games/woods/prepare.ts";
import { type Finding, findRoute, retriesAlong, secondsOf, tileOf } from "./routes/find.ts";
import { heroOf, playTick } from "./routes/trial.ts";
import { pressesIn } from "./routes/windows.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { any: { type: "boolean" }, trace: { type: "string" } },
});

function fail(lines: string[]): never {
  console.error(lines.join("\n"));
  process.exit(1);
}

function readSetup(path: string | URL): WoodsSetup {
  const map = readWoodsMap(readFileSync(path, "utf8"));
  if (!map.ok) fail(map.problems.map(describeWoodsMapProblem));
  if (map.value.chapter === Chapter.boss) fail(["The boss needs no route."]);
  return prepare({ level: 1, players: 1, difficulty: "normal", map: map.value });
}

function report(origin: string, { inputs, obstacles }: Finding): boolean {
  const isFound = obstacles.length === 0;
  const summary = `${secondsOf(inputs)}, ${pressesIn(inputs).length} jumps and slides`;
  console.log(`From ${origin}: ${isFound ? summary : "no route"}`);
  for (const obstacle of obstacles) console.log(`  ${obstacle}`);
  if (!isFound) process.exitCode = 1;
  return isFound;
}

function traceOf(setup: WoodsSetup, inputs: Inputs): number[][] {
  const state = create(setup, 0);
  return inputs.map((held) => {
    playTick(state, held);
    return [Math.round(heroOf(state).x), Math.round(heroOf(state).y)];
  });
}

const [level] = positionals;
if (!level) fail(["Usage: npx tsx tools/find-route.ts LEVEL [--any] [--trace FILE]"]);
const number = /^\d+$/.test(level) ? level.padStart(2, "0") : null;
const setup = readSetup(
  number ? new URL(`../assets/maps/woods/${number}.tmx`, import.meta.url) : level,
);
const finding = findRoute(setup, values.any ? Tile.star : Tile.star | Tile.firefly);
if (values.trace) writeFileSync(values.trace, JSON.stringify(traceOf(setup, finding.inputs)));

if (report("the start", finding)) {
  if (number && !values.any) {
    const route = { level: fingerprintOf(setup.map), runs: runsOf(finding.inputs) };
    const path = new URL(`../src/worker/games/woods/routes/${number}.json`, import.meta.url);
    writeFileSync(path, `${JSON.stringify(route, null, 2)}\n`);
  }
  for (const retry of retriesAlong(setup, finding.inputs)) {
    report(`the checkpoint at ${tileOf(heroOf(create(retry, 0)))}`, findRoute(retry, Tile.star));
  }
}
