/**
 * Finds the route that the autopilot plays on a platform level of Out of the Woods, and checks that
 * the level can be won from each checkpoint too. Places are (column, row), as Tiled shows them.
 */

import { writeFileSync } from "node:fs";
import { program } from "commander";
import { Chapter } from "../../../src/games/woods/model/level.ts";
import type { WoodsSetup } from "../../../src/games/woods/model/setup.ts";
import { Tile } from "../../../src/games/woods/model/terrain.ts";
import {
  fingerprintOf,
  type Inputs,
  runsOf,
} from "../../../src/games/woods/rules/autopilot/route.ts";
import { heroOf, playTick } from "../../../src/games/woods/rules/autopilot/simulation.ts";
import { create } from "../../../src/games/woods/rules/create.ts";
import { prepare } from "../../../src/games/woods/rules/prepare.ts";
import { readLevel } from "./read-level.ts";
import { findRoute, type RouteResult, retriesAlong, secondsOf, tileOf } from "./routes/find.ts";
import { pressesIn } from "./routes/timing-windows.ts";

function readSetup(level: string): WoodsSetup {
  const map = readLevel(level);
  if (map.chapter === Chapter.boss) program.error("The boss needs no route.");
  return prepare({ level: 1, players: 1, difficulty: "normal", map });
}

function report(origin: string, { inputs, obstacles }: RouteResult): boolean {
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

const { any, trace } = program
  .name("find-route")
  .argument("<level>", "a level's number, or the path of a map to check")
  .option("--any", "leave the fireflies out, and store nothing")
  .option("--trace <file>", "write the [x, y] of the hero's feet on each tick, as far as it got")
  .parse()
  .opts<{ any?: boolean; trace?: string }>();

const [level = ""] = program.args;
const number = /^\d+$/.test(level) ? level.padStart(2, "0") : null;
const setup = readSetup(level);
const found = findRoute(setup, any ? Tile.star : Tile.star | Tile.firefly);
if (trace) writeFileSync(trace, JSON.stringify(traceOf(setup, found.inputs)));

if (report("the start", found)) {
  if (number && !any) {
    const route = { level: fingerprintOf(setup.map), runs: runsOf(found.inputs) };
    const path = new URL(`../../../src/games/woods/rules/routes/${number}.json`, import.meta.url);
    writeFileSync(path, `${JSON.stringify(route, null, 2)}\n`);
  }
  for (const retry of retriesAlong(setup, found.inputs)) {
    report(`the checkpoint at ${tileOf(heroOf(create(retry, 0)))}`, findRoute(retry, Tile.star));
  }
}
