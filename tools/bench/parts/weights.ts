/** What the built app downloads, file by file, and how much it may. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Browser, Page } from "@playwright/test";
import { findLanguages } from "../../text/catalogues.ts";
import { plainMessage } from "../../text/sections.ts";
import { PHONE } from "./phone.ts";

/** In kB of 1,000 bytes. A limit above its target is explained in docs/performance.md. */
export const BUDGETS = {
  home: { name: "home screen, covers aside", target: 45, limit: 45 },
  chinese: { name: "Chinese home, covers aside", target: 60, limit: 60 },
  covers: { name: "home screen with its covers", target: 65, limit: 65 },
  tanks: { name: "tank level 1, audio aside", target: 170, limit: 170 },
  precache: { name: "precached, audio aside", target: 1700, limit: 1815 },
  audio: { name: "precached audio", target: 6000, limit: 7520 },
};

/** Bytes by path, the heaviest first. */
export type Weights = [path: string, bytes: number][];

export function kilobytes(weights: Weights): number {
  return weights.reduce((sum, [, bytes]) => sum + bytes, 0) / 1000;
}

/** The languages whose text is among the files. */
export function languagesIn(weights: Weights): string[] {
  const tags = weights.flatMap(([path]) =>
    findLanguages().filter((tag) => path.includes(`.${tag}-`)),
  );
  return [...new Set(tags)];
}

const isAudio = (path: string) => path.endsWith(".mp3");
const isCover = (path: string) => path.includes("-cover-");

/**
 * Each visit has a new profile, since Chromium keeps parsed style sheets between pages and reports
 * the fonts that they once loaded as requested again.
 */
async function filesRequested(
  browser: Browser,
  site: string,
  address: string,
  arrival: (page: Page) => Promise<unknown>,
): Promise<string[]> {
  const profile = await browser.newContext(PHONE);
  const requested = new Set<string>();
  profile.on("request", (request) => {
    const { pathname } = new URL(request.url());
    requested.add(pathname.slice(new URL(site).pathname.length) || "index.html");
  });
  const page = await profile.newPage();
  await page.goto(site + address);
  await arrival(page);
  // Fonts and backgrounds are asked for only once a frame that needs them is laid out.
  // Twice, since a character that one font turns out to lack brings the next.
  for (let round = 0; round < 2; round++) {
    await page.evaluate("new Promise(requestAnimationFrame).then(() => document.fonts.ready)");
  }
  const files = [...requested].filter((path) => !isAudio(path));
  await profile.close();
  return files;
}

/** `folder` is served at the address `site`. */
export async function weighApp(
  browser: Browser,
  site: string,
  folder: string,
): Promise<Record<keyof typeof BUDGETS, Weights>> {
  const visit = filesRequested.bind(null, browser, site);
  const cardIn = (language: string) => (page: Page) =>
    page.getByText(plainMessage("tanks", language, "labels.title")).waitFor();
  const home = await visit("#/", cardIn("en"));
  const chinese = await visit("?lang=zh-Hans#/", cardIn("zh-Hans"));
  const tanks = await visit("#/tanks/play?level=1&seed=1", async (page) => {
    await page.locator("[data-playfield]").waitFor();
    while (!(await page.evaluate(async () => (await window.arcade?.inspect())?.tick)));
  });
  const worker = readFileSync(join(folder, "sw.js"), "utf8");
  const precached = ["sw.js", ...new Set(worker.match(/(?<="url":")[^"]+/g))];

  const weigh = (paths: string[]) => weighFiles(folder, paths);
  return {
    home: weigh(home.filter((path) => !isCover(path))),
    chinese: weigh(chinese.filter((path) => !isCover(path))),
    covers: weigh(home),
    tanks: weigh(tanks),
    precache: weigh(precached.filter((path) => !isAudio(path))),
    audio: weigh(precached.filter(isAudio)),
  };
}

/** A host sends a file as it is where gzip would not make it smaller, and audio always. */
function weighFiles(folder: string, paths: string[]): Weights {
  const weights: Weights = paths.map((path) => {
    const file = readFileSync(join(folder, path));
    const sent = isAudio(path) ? file : gzipSync(file, { level: 9 });
    return [path, Math.min(file.length, sent.length)];
  });
  return weights.sort(([, one], [, other]) => other - one);
}
