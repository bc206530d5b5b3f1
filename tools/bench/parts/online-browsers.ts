/** Two profiles in Chromium, in one room of the real relay, with a 150 ms round trip between them. */

import { type Browser, chromium, type Page } from "@playwright/test";
import config from "../../../playwright.config.ts";
import { startServer } from "../../../src/server/server.ts";
import { siteListener } from "../../../src/server/site.ts";
import { leaveFieldBlank } from "../../../tests/e2e/rig/blank-field.ts";
import { range } from "../../../tests/worker/rounds.ts";
import { mean, printRow, report } from "./figures.ts";
import { SlowLine } from "./slow-line.ts";

const ROUND_TRIP = 150;
const TARGET = { extraFrames: 3, bytesPerSecond: 2000, secondsToReturn: 3 };
const [PRESSES, MASHING_SECONDS, DEAD_SOCKETS] = [60, 15, 5];
const QUIET = "level=1&seed=1&difficulty=easy";
/** The round in which a host sends the most: it runs every bot. */
const CROWDED = "arena/host?bots=ace,dodger,magpie,hunter,dice,sentry,ace,dodger";

/**
 * Runs in the page. After each answer of the worker it reads the tick that was played, and the
 * input that it took. An answer is drawn by the next frame. Without prediction, a tick could be
 * drawn only once it is confirmed.
 */
const WATCH_KEYS = `{
  const lags = (window.lags = []);
  let [frame, press] = [0, null];
  const count = () => { frame++; requestAnimationFrame(count); };
  requestAnimationFrame(count);
  addEventListener("keydown", ({ code }) => {
    press = { at: frame, action: code === "KeyA" ? "left" : "right" };
  }, true);
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    postMessage.call(this, message, ...rest);
    if (!press || !/^advance/.test(message.path?.[0])) return;
    const [watched, played] = [press, window.arcade.inspect()];
    this.addEventListener("message", async function answered({ data }) {
      if (data.id !== message.id) return;
      this.removeEventListener("message", answered);
      const frames = frame + 1 - watched.at;
      const { tick, actions } = await played;
      if (!watched.tick && actions.flat().includes(watched.action))
        Object.assign(watched, { tick, predicted: frames });
      if (press !== watched || !((data.value.status?.confirmedTick ?? tick) >= watched.tick)) return;
      lags.push({ predicted: watched.predicted, confirmed: frames });
      press = null;
    });
  };
}`;

interface Player {
  page: Page;
  line: SlowLine;
  site: string;
}

export async function measureInBrowsers(): Promise<void> {
  const server = await startServer({ port: 0, host: "127.0.0.1", site: siteListener("dist") });
  const browser = await chromium.launch(config.use?.launchOptions);
  const players = [await arrive(browser, server.port), await arrive(browser, server.port)] as const;
  const [host, guest] = players;
  try {
    await host.page.goto(`${host.site}#/tanks/play?${QUIET}`);
    await runUntil(host.page, 60);
    const offline = (await lagsOf(host.page)).predicted;
    printRow("key to picture, offline", `${offline.toFixed(1)} frames`);
    await meet(host, guest, `tanks/host?${QUIET}`);
    for (const [name, { page }] of Object.entries({ host, guest })) {
      const { predicted, confirmed } = await lagsOf(page);
      const figure = `${predicted.toFixed(1)} frames; ${confirmed.toFixed(1)} without prediction`;
      const isMet = predicted - offline <= TARGET.extraFrames;
      report(`key to picture, ${name}`, figure, `${TARGET.extraFrames} more`, isMet);
    }
    await measureData("tanks", players, `tanks/host?${QUIET}`);
    await measureData("arena, 8 bots", players, CROWDED);
    await meet(host, guest, `woods/host?${QUIET}`);
    await measureReturn(host, guest);
  } finally {
    await browser.close();
    for (const { line } of players) line.close();
    await server.stop();
  }
}

async function arrive(browser: Browser, port: number): Promise<Player> {
  const line = new SlowLine(port, ROUND_TRIP / 4);
  const viewport = { width: 390, height: 844 };
  const page = await browser.newPage({ viewport, serviceWorkers: "block" });
  await page.addInitScript(`(${leaveFieldBlank})()`);
  await page.addInitScript(WATCH_KEYS);
  return { page, line, site: await line.open() };
}

async function runUntil(page: Page, tick: number): Promise<void> {
  const reached = () => page.evaluate(async () => (await window.arcade?.inspect())?.tick ?? 0);
  while ((await reached()) < tick) await page.waitForTimeout(100);
}

async function meet(host: Player, guest: Player, address: string): Promise<void> {
  for (const { page } of [host, guest]) await page.goto("about:blank");
  await host.page.goto(`${host.site}#/${address}`);
  await host.page.locator(".lobby").waitFor();
  const code = await host.page.evaluate(async () => (await window.arcade.room())?.code);
  await guest.page.goto(`${guest.site}#/join/${code}`);
  await host.page.locator('[data-control="start-round"]').click();
  for (const { page } of [host, guest]) await runUntil(page, 60);
}

async function lagsOf(page: Page) {
  await page.evaluate("lags.length = 0");
  for (const press of range(PRESSES)) {
    const key = press % 2 ? "KeyA" : "KeyD";
    await page.keyboard.down(key);
    // An odd interval, so that the keys fall at all points of a frame.
    while ((await page.evaluate<number>("lags.length")) <= press) await page.waitForTimeout(37);
    await page.keyboard.up(key);
  }
  const lags = await page.evaluate<{ predicted: number; confirmed: number }[]>("lags");
  return {
    predicted: mean(lags.map(({ predicted }) => predicted)),
    confirmed: mean(lags.map(({ confirmed }) => confirmed)),
  };
}

/** Each player's input changes about ten times a second. */
async function measureData(name: string, players: readonly [Player, Player], address: string) {
  await meet(...players, address);
  for (const { line } of players) Object.assign(line, { bytesSent: 0, writes: 0 });
  const start = performance.now();
  const mash = async ({ page }: Player) => {
    for (let turn = 0; performance.now() - start < 1000 * MASHING_SECONDS; turn++) {
      const keys = [["w", "a", "w", "d"][turn % 4] ?? "w", "Space"];
      for (const way of ["down", "up"] as const) {
        for (const key of keys) await page.keyboard[way](key).then(() => page.waitForTimeout(90));
      }
    }
  };
  await Promise.all(players.map(mash));
  const seconds = (performance.now() - start) / 1000;
  for (const [index, { line }] of players.entries()) {
    const rate = line.bytesSent / seconds;
    const figure = `${(rate / 1000).toFixed(2)} kB a second, in ${(line.writes / seconds).toFixed(0)} writes`;
    const subject = `sent, ${name}, ${index === 0 ? "host" : "guest"}`;
    report(subject, figure, `${TARGET.bytesPerSecond / 1000} kB`, rate < TARGET.bytesPerSecond);
  }
}

/** From the socket's death until a key that is pressed just after it is played on the other device. */
async function measureReturn(host: Player, guest: Player): Promise<void> {
  const seen = () => host.page.evaluate(async () => (await window.arcade.inspect())?.actions[1]);
  const times: number[] = [];
  for (const _ of range(DEAD_SOCKETS)) {
    guest.line.silence();
    const start = performance.now();
    await guest.page.keyboard.down("a");
    while (!(await seen())?.includes("left")) await host.page.waitForTimeout(20);
    times.push((performance.now() - start) / 1000);
    await guest.page.keyboard.up("a");
    await guest.page.waitForTimeout(2137);
  }
  const most = Math.max(...times);
  const figure = `${mean(times).toFixed(1)} s on average, ${most.toFixed(1)} at most`;
  const { secondsToReturn } = TARGET;
  report("in control after a dead socket", figure, `${secondsToReturn} s`, most <= secondsToReturn);
}
