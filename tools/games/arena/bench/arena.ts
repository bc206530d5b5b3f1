/**
 * Compares the sandbox with the way the Battlegis server runs bots: `node:vm`, with a timeout on
 * each call. Four hunters play whole matches under the same rules and API code, alternating between
 * the two. Needs `npm run build` first, and exits with 1 if the target is missed.
 */

import { deepStrictEqual } from "node:assert";
import { readFileSync } from "node:fs";
import { createContext, runInContext, Script } from "node:vm";
import { runnerImport } from "vite";
import { playMatch } from "../../../../src/games/arena/cli/bots/play-match.ts";
import { ThreadChannel } from "../../../../src/games/arena/cli/bots/thread-channel.ts";
import type { BotsConfig, Turn } from "../../../../src/games/arena/model/bots/bot-runner.ts";
import {
  type Answer,
  idleTurn,
  type Request,
  type SandboxChannel,
} from "../../../../src/games/arena/model/bots/protocol.ts";
import { TIMEOUT_MILLISECONDS } from "../../../../src/games/arena/model/bots/watchdog.ts";
import { MATCH_TICKS, matchLevel } from "../../../../src/games/arena/model/level.ts";
import { Status } from "../../../../src/games/arena/model/snapshot.ts";
import { guestConfigFor } from "../../../../src/games/arena/sandbox/guest-config.ts";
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
class VmChannel implements SandboxChannel {
  private readonly turn = new Script("guest.turn(bot)");
  private bots: { context: object; mailbox: Mailbox }[] = [];

  async ask(request: Request): Promise<Answer> {
    if (request.kind === "play") return { kind: "played", turns: this.play(request.entities) };
    if (request.kind === "load") this.load(request.botsConfig);
    return { kind: "load" };
  }

  end(): void {}

  private load({ setup, seed, sources }: BotsConfig): void {
    this.bots = sources.map((text, tank) => {
      const context = createContext();
      const cells = new Int32Array(MAILBOX_CELLS);
      const build = runInContext(guest.runtimeCode(guestConfigFor(setup, seed, tank)), context);
      const loadUnderscore = () => runInContext(guest.UNDERSCORE_CODE, context);
      const body = text.replace(/^export default/m, "module.exports =");
      context.guest = build(cells.buffer, () => true, loadUnderscore);
      context.bot = runInContext(`(function () {${body}\n})`, context);
      return { context, mailbox: new Mailbox(cells) };
    });
  }

  private play(entities: Int32Array): Turn[] {
    return this.bots.map(({ context, mailbox }, tank) => {
      if (entities[tank * ROW_LENGTH + COLUMNS.status] !== Status.alive) return idleTurn();
      mailbox.deliver(entities);
      this.turn.runInContext(context, { timeout: TIMEOUT_MILLISECONDS.bot });
      return { actions: mailbox.collect(), logs: [] };
    });
  }
}

/** Making the bots' engines or contexts is part of the time. */
async function measure(channel: SandboxChannel, seed: number) {
  const [start, before] = [performance.now(), process.cpuUsage()];
  const { replay } = await playMatch(channel, { entrants, map: matchLevel(), seed });
  const { user, system } = process.cpuUsage(before);
  return { replay, clock: (performance.now() - start) / 1e3, processor: (user + system) / 1e6 };
}

const sandboxChannel = new ThreadChannel(new URL("build/cli/bot-thread.js", ROOT));
const pairs = [];
for (let seed = 0; seed < WARM_UPS + MATCHES; seed++) {
  const sandbox = await measure(sandboxChannel, seed);
  const vm = await measure(new VmChannel(), seed);
  deepStrictEqual(sandbox.replay, vm.replay, "The two must play the very same match");
  if (seed >= WARM_UPS) pairs.push({ sandbox, vm });
}
sandboxChannel.end();

console.log(`Ticks a second, in the sandbox and under node:vm: medians of ${MATCHES} matches`);
for (const kind of ["processor", "clock"] as const) {
  const sandbox = median(pairs.map((pair) => MATCH_TICKS / pair.sandbox[kind]));
  const vm = median(pairs.map((pair) => MATCH_TICKS / pair.vm[kind]));
  const figure = `${sandbox.toFixed(0)} against ${vm.toFixed(0)}: ${(sandbox / vm).toFixed(2)} times`;
  if (kind === "processor") console.log(`  by processor time, ${figure}`);
  else report("by the clock", figure, `${TARGET_RATIO} times`, sandbox / vm >= TARGET_RATIO);
}
