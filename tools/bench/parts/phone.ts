/** The built app in a headless Chromium of a phone's size. */

import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { type Browser, chromium, type Page } from "@playwright/test";
import config from "../../../playwright.config.ts";
import { siteListener } from "../../../src/server/site.ts";

export const PHONE = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  serviceWorkers: "block",
} as const;

export interface Phone {
  browser: Browser;
  page: Page;
  /** The address that `dist` is served at. */
  site: string;
  open(address: string): Promise<void>;
  /** Waits for the round on the screen to reach a tick. */
  runUntil(tick: number): Promise<void>;
}

export async function withPhone(use: (phone: Phone) => Promise<void>): Promise<void> {
  const server = createServer(siteListener("dist")).listen(0, "127.0.0.1");
  await once(server, "listening");
  const site = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const browser = await chromium.launch(config.use?.launchOptions);
  try {
    const page = await browser.newPage(PHONE);
    page.setDefaultTimeout(120_000);
    await use({
      browser,
      page,
      site,
      open: async (address) => void (await page.goto(site + address)),
      async runUntil(tick) {
        const reached = () =>
          page.evaluate(async () => (await window.arcade?.inspect())?.tick ?? 0);
        while ((await reached()) < tick) await page.waitForTimeout(250);
      },
    });
  } finally {
    await browser.close();
    server.close();
  }
}
