/**
 * Measures the page's own script in the first level of Tank Battle, by Chromium's count of its
 * thread's time, and how many frames pass between a key and the picture that shows it.
 */

import type { Page } from "@playwright/test";
import { GAME_IDS, GAMES } from "../../src/games/registry.ts";
import { leaveFieldBlank } from "../../tests/e2e/rig/blank-field.ts";
import { mean, report } from "./parts/figures.ts";
import { type Phone, withPhone } from "./parts/phone.ts";

const TARGET = { milliseconds: 1.1, meanFrames: 2, mostFrames: 3 };
const [FRAMES, PRESSES] = [600, 100];

async function measureScript({ page, open, runUntil }: Phone): Promise<void> {
  await open("#/tanks/play?level=1&partner=computer&players=2&seed=1");
  await runUntil(300);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
  const scriptSeconds = async () => {
    const { metrics } = await devTools.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "ScriptDuration")?.value ?? Number.NaN;
  };
  const before = await scriptSeconds();
  const elapsed = await page.evaluate<number>(`(async () => {
    const start = performance.now();
    for (let frame = 0; frame < ${FRAMES}; frame++) await new Promise(requestAnimationFrame);
    return performance.now() - start;
  })()`);
  const each = (((await scriptSeconds()) - before) * 1000) / FRAMES;
  const figure = `${each.toFixed(2)} ms, at ${((FRAMES * 1000) / elapsed).toFixed(0)} frames a second`;
  report("script a frame, tanks level 1", figure, "about 1 ms", each <= TARGET.milliseconds);
}

/**
 * Runs in the page. A key is shown by the first frame after the worker has answered the call that
 * carried it, which is the frame that draws that answer.
 */
const WATCH_KEYS = `{
  const lags = (window.lags = []);
  let [frame, pressedAt, pressedTime, callId] = [0, null, 0, null];
  const count = () => { frame++; requestAnimationFrame(count); };
  requestAnimationFrame(count);
  addEventListener("keydown", ({ timeStamp }) => { [pressedAt, pressedTime] = [frame, timeStamp]; }, true);
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    const carriesKey = /"(left|right)"/.test(JSON.stringify(message.argumentList ?? ""));
    if (pressedAt !== null && callId === null && message.path?.[0] === "advance" && carriesKey) {
      callId = message.id;
      this.addEventListener("message", function answered({ data }) {
        if (data.id !== callId) return;
        this.removeEventListener("message", answered);
        const [frames, since] = [frame + 1 - pressedAt, pressedTime];
        requestAnimationFrame(() => lags.push({ frames, milliseconds: performance.now() - since }));
        pressedAt = callId = null;
      });
    }
    return postMessage.call(this, message, ...rest);
  };
}`;

interface Lag {
  frames: number;
  milliseconds: number;
}

async function lagsOf(page: Page): Promise<Lag[]> {
  await page.evaluate("lags.length = 0");
  for (let press = 0; press < PRESSES; press++) {
    await page.keyboard.press(press % 2 ? "KeyA" : "KeyD");
    // An odd interval, so that the keys fall at all points of a frame.
    while ((await page.evaluate<number>("lags.length")) <= press) await page.waitForTimeout(37);
  }
  return page.evaluate("lags");
}

await withPhone(async (phone) => {
  await phone.page.addInitScript(`(${leaveFieldBlank})()`);
  await measureScript(phone);
  await phone.page.addInitScript(WATCH_KEYS);
  // Tower Defense is played by pointing, and its cursor answers in the page itself.
  for (const id of GAME_IDS.filter((game) => GAMES[game].ticksPerSecond === 60)) {
    if (id === "towers") continue;
    await phone.page.goto("about:blank");
    await phone.open(`#/${id}/play?level=1&seed=1&difficulty=easy`);
    await phone.runUntil(60);
    const lags = await lagsOf(phone.page);
    const counts = lags.map(({ frames }) => frames);
    const [average, most] = [mean(counts), Math.max(...counts)];
    const time = mean(lags.map(({ milliseconds }) => milliseconds));
    const isMet = average <= TARGET.meanFrames + 0.05 && most <= TARGET.mostFrames;
    const figure = `${average.toFixed(1)} frames (${time.toFixed(0)} ms) on average, ${most} at most`;
    report(`key to picture, ${id}`, figure, "2 and 3", isMet);
  }
});
