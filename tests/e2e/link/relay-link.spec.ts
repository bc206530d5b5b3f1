/** What only a browser can show of the link: the content policy, origins and the service worker. */

import { readFileSync } from "node:fs";
import { test as base } from "@playwright/test";
import { expect, test } from "../rig/fixtures.ts";
import { FOLDER, Site } from "../rig/site.ts";
import { addLinkPage, expectStatus, openLink } from "./rig.ts";

test("a link outlasts a dead socket, a restart and a lost network", async ({
  page,
  site,
  context,
}) => {
  await addLinkPage(site);
  const connected = { name: "connected", self: await openLink(page, site, 1) };
  await expectStatus(page, connected);

  const admitted = site.relay.counts?.admitted ?? 0;
  site.silenceSocketOf(context);
  await expect.poll(() => site.relay.counts?.admitted).toBeGreaterThan(admitted);
  await expectStatus(page, connected);

  await site.relay.kill();
  await context.setOffline(true);
  await expectStatus(page, { name: "connecting", hasFailed: true });
  await site.relay.start();
  await context.setOffline(false);
  await expectStatus(page, connected);
});

// The usual `test` fails on any request to a second origin.
base("a static site uses a relay elsewhere, if that allows it", async ({ page }) => {
  const [site, elsewhere] = [new Site(), new Site()];
  try {
    await Promise.all([site.start(), elsewhere.start()]);
    site.hasRelay = false;
    await addLinkPage(site, elsewhere.url);
    await openLink(page, site, 1);
    await expectStatus(page, { name: "refused", reason: "no-relay" });

    elsewhere.relay.options = { allowedOrigins: [new URL(site.url).origin] };
    await elsewhere.relay.restart();
    await openLink(page, site, 1);
    await expectStatus(page, { name: "connected" });
  } finally {
    await Promise.all([site.stop(), elsewhere.stop()]);
  }
});

test.describe("with the service worker in charge", () => {
  test.use({ serviceWorkers: "allow" });

  test("the relay, its absence and the hosting guide get through", async ({
    arcade,
    page,
    site,
  }) => {
    await addLinkPage(site);
    await arcade.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await openLink(page, site, 1);
    await expectStatus(page, { name: "connected" });

    site.hasRelay = false;
    await openLink(page, site, 1);
    await expectStatus(page, { name: "refused", reason: "no-relay" });

    await page.goto(`${site.url}hosting.txt`);
    await expect(page.locator("pre")).toContainText("# Hosting online play");
    expect(readFileSync(`${FOLDER}/sw.js`, "utf8")).not.toContain("hosting.txt");
  });
});
