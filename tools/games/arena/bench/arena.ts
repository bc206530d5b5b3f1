/**
 * Compares the sandbox with the way the Battlegis server runs bots: `node:vm`, with a timeout on
 * each call. Four hunters play whole matches under the same rules and the same API code, turn and
 * turn about in one run. `npm run build` must come first. It exits with 1 if the target is missed.
 */

import { deepStrictEqual } from "node:assert";
import { readFileSync } from "node:fs";
import { createContext, runInContext, Script } from "node:vm";
import { runnerImport } from "vite";
import { playMatch } from "../../../../src/games/arena/cli/bots/play-match.ts";
import { ThreadLine } from "../../../../src/games/arena/cli/bots/thread-line.ts";
import {
  type Answer,
  idleTurn,
  type Line,
  type Request,
} from "../../../../src/games/arena/model/bots/protocol.ts";
import type { Casting, Turn } from "../../../../src/games/arena/model/bots/troupe.ts";
import { TIMEOUT_SECONDS } from "../../../../src/games/arena/model/bots/watchdog.ts";
import { MATCH_TICKS, matchLevel } from "../../../../src/games/arena/model/level.ts";
import { Status } from "../../../../src/games/arena/model/snapshot.ts";
import { factsFor } from "../../../../src/games/arena/sandbox/facts.ts";
import {
  COLUMNS,
  MAILBOX_CELLS,
  Mailbox,
  ROW_LENGTH,
} from "../../../../src/games/arena/sandbox/mailbox.ts";
import { median, report } from "../../../bench/parts/figures.ts";

const TARGET_RATIO = 2;
const WARM_UPS = 3;
const MATCHES = 15;

const ROOT = new URL("../../../../", import.meta.url);
const source = readFileSync(new URL("assets/games/arena/bots/opponents/hunter.js", ROOT), "utf8");
const entrants = ["A", "B", "C", "D"].map((name) => ({ name, file: name, source }));

// Only Vite can import the guest's files as text.
const { module: guest } = await runnerImport<
  typeof import("../../../../src/games/arena/sandbox/guest-code.ts")
>("/src/games/arena/sandbox/guest-code.ts");

/** Runs the bots in this thread, each in a context of its own. */
class VmLine implements Line {
  private readonly turn = new Script("world.turn(bot)");
  private bots: { context: object; mailbox: Mailbox }[] = [];

  async ask(request: Request): Promise<Answer> {
    if (request.kind === "play") return { kind: "played", turns: this.play(request.entities) };
    if (request.kind === "cast") this.cast(request.casting);
    return { kind: "cast" };
  }

  end(): void {}

  private cast({ setup, seed, sources }: Casting): void {
    this.bots = sources.map((text, tank) => {
      const context = createContext();
      const cells = new Int32Array(MAILBOX_CELLS);
      const build = runInContext(guest.worldCode(factsFor(setup, seed, tank)), context);
      const loadUnderscore = () => runInContext(guest.UNDERSCORE_CODE, context);
      const body = text.replace(/^export default/m, "module.exports =");
      context.world = build(cells.buffer, () => true, loadUnderscore);
      context.bot = runInContext(`(function () {${body}\n})`, context);
      return { context, mailbox: new Mailbox(cells) };
    });
  }

  private play(entities: Int32Array): Turn[] {
    return this.bots.map(({ context, mailbox }, tank) => {
      if (entities[tank * ROW_LENGTH + COLUMNS.status] !== Status.alive) return idleTurn();
      mailbox.deliver(entities);
      this.turn.runInContext(context, { timeout: TIMEOUT_SECONDS.bot });
      return { actions: mailbox.collect(), logs: [] };
    });
  }
}

/** Making the bots' engines or contexts is part of the time. */
async function measure(line: Line, seed: number) {
  const [start, before] = [performance.now(), process.cpuUsage()];
  const { replay } = await playMatch(line, { entrants, map: matchLevel(), seed });
  const { user, system } = process.cpuUsage(before);
  return { replay, clock: (performance.now() - start) / 1e3, processor: (user + system) / 1e6 };
}

const sandboxLine = new ThreadLine(new URL("build/cli/bot-thread.js", ROOT));
const pairs = [];
for (let seed = 0; seed < WARM_UPS + MATCHES; seed++) {
  const sandbox = await measure(sandboxLine, seed);
  const vm = await measure(new VmLine(), seed);
  deepStrictEqual(sandbox.replay, vm.replay, "The two must play the very same match");
  if (seed >= WARM_UPS) pairs.push({ sandbox, vm });
}
sandboxLine.end();

console.log(`Ticks a second, in the sandbox and under node:vm: medians of ${MATCHES} matches`);
for (const kind of ["processor", "clock"] as const) {
  const sandbox = median(pairs.map((pair) => MATCH_TICKS / pair.sandbox[kind]));
  const vm = median(pairs.map((pair) => MATCH_TICKS / pair.vm[kind]));
  const figure = `${sandbox.toFixed(0)} against ${vm.toFixed(0)}: ${(sandbox / vm).toFixed(2)} times`;
  if (kind === "processor") console.log(`  by processor time, ${figure}`);
  else report("by the clock", figure, `${TARGET_RATIO} times`, sandbox / vm >= TARGET_RATIO);
}
