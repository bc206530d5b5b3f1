/**
 * Measures each game's busiest scene at full speed, and with the processor slowed four times. A trace
 * gives the time that the page's thread spent in script between one frame and the next. Arguments
 * choose the scenes whose names contain one of them: `scenes.ts "woods level 8" hunt`.
 */

import { type GameId, tickRate } from "../../src/games/registry.ts";
import { writeFile } from "../../src/shared/formats/file.ts";
import { REPLAY, type Replay } from "../../src/shared/formats/replay.ts";
import type { RoundRequest } from "../../src/shared/round.ts";
import { PlaybackSession } from "../../src/worker/core/playback-session.ts";
import { loadDefinition } from "../../src/worker/load-game.ts";
import { leaveFieldBlank } from "../../tests/e2e/rig/blank-field.ts";
import { accepted, range } from "../../tests/worker/rounds.ts";
import { autoplay } from "./parts/autoplay.ts";
import { median, percentile, report } from "./parts/figures.ts";
import { type Phone, withPhone } from "./parts/phone.ts";

const TARGET_MILLISECONDS = 8;
const [SLOWDOWN, SECONDS] = [4, 10];
const SCRIPT = ["FunctionCall", "RunMicrotasks"];

const ROUNDS: [GameId, Partial<RoundRequest>][] = [
  ["tanks", { level: 20, players: 4 }],
  ["tanks", { level: 1, players: 4, mode: "versus" }],
  ["woods", { level: 15, players: 4 }],
  ["woods", { level: 8, players: 4 }],
  ["towers", { level: 4, players: 4 }],
  ["towers", { level: 20, players: 4 }],
  ["muncher", { level: 5, players: 4 }],
  ["muncher", { level: 1, players: 4, mode: "hunt" }],
  ["arena", { level: 1, players: 4, mode: "drive" }],
];
const TEN_BOTS = "ace,dodger,magpie,hunter,dice";
const DEBUGGER = "arena, ten bots and the debugger";

const nameOf = (id: GameId, { mode = "level", level }: Partial<RoundRequest>) =>
  `${id} ${mode} ${level}`;

const asked = process.argv.slice(2);
const names = [...ROUNDS.map((round) => nameOf(...round)), DEBUGGER];
const unknown = asked.find((part) => !names.some((name) => name.includes(part)));
if (unknown) {
  console.error(`No scene's name contains "${unknown}"; choose from ${names.join("; ")}`);
  process.exit(1);
}
const isAsked = (name: string) => asked.length === 0 || asked.some((part) => name.includes(part));

/** Runs in a blank page. Its work never varies, so any spread in its times is the machine's own. */
const CONTROL = `(function add() {
  let sum = 1;
  for (let term = 0; term < 400_000; term++) sum = (sum * 31 + term) | 0;
  window.sum = sum;
  requestAnimationFrame(add);
})()`;

interface TraceEvent {
  name: string;
  tid: number;
  ts: number;
  dur?: number;
  tdur?: number;
}

/** The second from which the most entities and events are on the screen. */
async function busiestSecond(id: GameId, replay: Replay): Promise<number> {
  const session = accepted(
    PlaybackSession.open(await loadDefinition(id, replay.setup.mode), replay),
  );
  const activity = range(Math.floor(replay.ticks / tickRate(replay))).map(() => {
    const { entities, events } = session.advance(tickRate(replay));
    return entities.length + events.length;
  });
  const totals = activity
    .slice(0, -SECONDS - 4)
    .map((_, from) => activity.slice(from, from + SECONDS).reduce((sum, one) => sum + one));
  return totals.indexOf(Math.max(...totals));
}

function scriptPerFrame(events: readonly TraceEvent[]): number[] {
  const thread = events.find(({ name }) => name === "FireAnimationFrame")?.tid;
  const own = events.filter(({ tid }) => tid === thread).sort((one, other) => one.ts - other.ts);
  const frames: number[] = [];
  let [spent, countedUntil] = [0, 0];
  for (const { name, ts, dur = 0, tdur = 0 } of own) {
    if (name === "BeginMainThreadFrame") {
      frames.push(spent / 1000);
      spent = 0;
    } else if (SCRIPT.includes(name) && ts >= countedUntil) {
      spent += tdur;
      countedUntil = ts + dur;
    }
  }
  return frames.slice(1);
}

async function trace({ page }: Phone, slowdown: number): Promise<number[]> {
  const browser = page.context().browser();
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  const categories = [
    "devtools.timeline",
    "disabled-by-default-devtools.timeline.frame",
    "v8.execute",
  ];
  await browser?.startTracing(page, { categories });
  await page.waitForTimeout(SECONDS * 1000);
  const { traceEvents } = JSON.parse(String(await browser?.stopTracing()));
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  return scriptPerFrame(traceEvents);
}

function summaryOf(frames: readonly number[]): string {
  return `median ${median(frames).toFixed(1)}, 99% ${percentile(frames, 0.99).toFixed(1)}`;
}

/** `begin` brings the scene to its start. */
async function measure(phone: Phone, begin: () => Promise<unknown>) {
  await begin();
  const unslowed = await trace(phone, 1);
  await begin();
  const slowed = await trace(phone, SLOWDOWN);
  const figure = `${summaryOf(slowed)} ms (${summaryOf(unslowed)} unslowed) `;
  return { figure, isMet: percentile(slowed, 0.99) < TARGET_MILLISECONDS };
}

async function judge(phone: Phone, scene: string, begin: () => Promise<unknown>): Promise<void> {
  const { figure, isMet } = await measure(phone, begin);
  report(scene, figure, `${TARGET_MILLISECONDS} ms`, isMet);
}

await withPhone(async (phone) => {
  await phone.page.addInitScript(`(${leaveFieldBlank})()`);
  const { page, open, runUntil } = phone;
  await page.evaluate(CONTROL);
  const control = await measure(phone, () => page.waitForTimeout(1000));
  console.log(`  ${"control: one sum, over and over".padEnd(34)}${control.figure}`);

  for (const [id, request] of ROUNDS) {
    if (!isAsked(nameOf(id, request))) continue;
    const replay = await autoplay(id, request);
    const second = await busiestSecond(id, replay);
    const buffer = Buffer.from(writeFile(REPLAY, replay));
    await judge(phone, `${nameOf(id, request)}, from ${second + 1} s`, async () => {
      await page.goto("about:blank");
      await open(`#/${id}/replays`);
      await page
        .locator("input[type=file]")
        .setInputFiles({ name: "round.json", mimeType: "application/json", buffer });
      await runUntil(180);
      await page.getByRole("slider").fill(String(second));
      await runUntil((second + 1) * tickRate(replay));
    });
  }
  if (!isAsked(DEBUGGER)) return;
  await judge(phone, DEBUGGER, async () => {
    await page.goto("about:blank");
    await open(`#/arena/play?bots=${TEN_BOTS},${TEN_BOTS}&seed=1`);
    await runUntil(25);
  });
});
