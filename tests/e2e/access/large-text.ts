/** Enlarges the text, and measures every line of it on phones and a tablet. */

import type { Page } from "@playwright/test";
import { measureText } from "./measure-text.ts";

const SCREENS = [
  { width: 820, height: 1180, text: "200%" },
  { width: 390, height: 844, text: "130%" },
  { width: 390, height: 844, text: "200%" },
  { width: 844, height: 390, text: "200%" },
  { width: 320, height: 568, text: "200%" },
];

export async function largeTextFaults(page: Page): Promise<string[]> {
  const setSize = (size: string) =>
    page.evaluate((size) => document.documentElement.style.setProperty("font-size", size), size);
  const faults = [];
  for (const { width, height, text } of SCREENS) {
    await setSize(text);
    await page.setViewportSize({ width, height });
    const found = new Set(await page.evaluate(measureText, ".board"));
    faults.push(...[...found].map((fault) => `at ${width}×${height} and ${text}, ${fault}`));
  }
  await setSize("");
  return faults;
}
