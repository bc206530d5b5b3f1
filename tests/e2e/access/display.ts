import type { Page } from "@playwright/test";

/** Holds the app's frames back meanwhile, since drawing in software would take most of the time. */
export async function whileStill<Value>(page: Page, work: () => Promise<Value>): Promise<Value> {
  const release = await page.evaluateHandle(async () => {
    await document.fonts.ready;
    for (const animation of document.getAnimations()) {
      if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
    }
    const [onDisplay, waiting] = [requestAnimationFrame, []];
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    return () => {
      window.requestAnimationFrame = onDisplay;
      for (const callback of waiting) requestAnimationFrame(callback);
    };
  });
  return work().finally(() => release.evaluate((carryOn) => carryOn()));
}

/** Under reduced motion, an animation that takes any time may only fade. */
export function motionFaults(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
    const moving = rules
      .filter((rule) => rule instanceof CSSKeyframesRule)
      .filter(({ cssText }) => /translate|scale|rotate|transform|position/.test(cssText))
      .map(({ name }) => name);
    return [...document.querySelectorAll("*")].flatMap((element) => {
      const { animationName, animationDuration } = getComputedStyle(element);
      const seconds = animationDuration.split(", ").map(Number.parseFloat);
      return animationName
        .split(", ")
        .filter((name, index) => moving.includes(name) && seconds[index] > 0)
        .map((name) => `${name} still moves`);
    });
  });
}
