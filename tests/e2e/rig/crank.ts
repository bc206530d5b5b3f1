/**
 * Stands in for the display, so that a round moves only when a test turns the handle. Touches then
 * land on exactly the ticks that they are meant for, however busy the machine is.
 */

import type { Arcade } from "./arcade.ts";

/** The most that the app plays in one frame. */
const TICKS_A_FRAME = 6;
const MILLISECONDS_A_TICK = 1000 / 60;

type Cranked = Window & { showFrame?(milliseconds: number): void };

/** Before the app loads. Frames still come by themselves, but no time passes in them. */
export async function fitCrank({ page }: Arcade): Promise<void> {
  await page.addInitScript(() => {
    const waiting = new Set<FrameRequestCallback>();
    const onDisplay = requestAnimationFrame;
    let [now, turnedAt] = [0, 0];
    const show = () => {
      const callbacks = [...waiting];
      waiting.clear();
      for (const callback of callbacks) callback(now);
    };
    const idle = () => {
      // Drawing is slow in software, so the display rests while the handle is in use.
      if (performance.now() - turnedAt > 500) show();
      onDisplay(idle);
    };
    onDisplay(idle);
    Object.defineProperty(document.timeline, "currentTime", { get: () => now });
    window.requestAnimationFrame = (callback) => waiting.add(callback).size;
    window.cancelAnimationFrame = () => {};
    (window as Cranked).showFrame = (milliseconds) => {
      [now, turnedAt] = [now + milliseconds, performance.now()];
      show();
    };
  });
}

/** Plays on to exactly this tick, unless the round stops first. */
export async function crankTo({ page }: Arcade, tick: number): Promise<void> {
  await page.evaluate(
    async ({ tick, most, period }) => {
      let round = await window.arcade.inspect();
      while (round?.status === "playing" && round.tick < tick) {
        (window as Cranked).showFrame?.(Math.min(tick - round.tick, most) * period);
        round = await window.arcade.inspect();
      }
    },
    { tick, most: TICKS_A_FRAME, period: MILLISECONDS_A_TICK },
  );
}
