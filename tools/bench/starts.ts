/**
 * Measures the wait for the first frame of Tower Defense's last level, which has the most to bake:
 * from its address with nothing loaded, and from Restart.
 */

import { leaveFieldBlank } from "../../tests/e2e/rig/blank-field.ts";
import { plainMessage } from "../text/sections.ts";
import { median, printRow, report } from "./parts/figures.ts";
import { type Phone, withPhone } from "./parts/phone.ts";

const TARGET_SECONDS = 1;
const [SLOWDOWN, RUNS] = [4, 5];

/** Runs in the page. Gives the time at which a frame of a round in play has been drawn. */
async function firstFrame(): Promise<number> {
  while ((await window.arcade?.inspect())?.status !== "playing") {
    await new Promise(requestAnimationFrame);
  }
  await new Promise((drawElements) =>
    Object.assign(WebGLRenderingContext.prototype, { drawElements }),
  );
  await new Promise(requestAnimationFrame);
  return performance.now();
}

async function measure({ page, open }: Phone, slowdown: number) {
  await page.goto("about:blank");
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await open("#/towers/play?level=20&seed=1");
  const opening = await page.evaluate(firstFrame);
  await page.locator("[data-control=pause]").click();
  const pressed = await page
    .getByRole("button", { name: plainMessage("engine", "en", "round.restart") })
    .evaluate((button: HTMLElement) => {
      button.click();
      return performance.now();
    });
  const restart = (await page.evaluate(firstFrame)) - pressed;
  await devTools.detach();
  return { opening, restart };
}

await withPhone(async (phone) => {
  await phone.page.addInitScript(`(${leaveFieldBlank})()`);
  for (const slowdown of [1, SLOWDOWN]) {
    const runs: Awaited<ReturnType<typeof measure>>[] = [];
    for (let run = 0; run < RUNS; run++) runs.push(await measure(phone, slowdown));
    const opening = median(runs.map((run) => run.opening)) / 1000;
    const restart = median(runs.map((run) => run.restart)) / 1000;
    const speed = slowdown > 1 ? "slowed" : "unslowed";
    printRow(`towers 20 opens, ${speed}`, `${opening.toFixed(2)} s`);
    const figure = `${restart.toFixed(2)} s`;
    report(`towers 20 restarts, ${speed}`, figure, `${TARGET_SECONDS} s`, restart < TARGET_SECONDS);
  }
});
