/** "Ready offline" is true whenever it shows, on a host that is shared, busy or plain. */

import { appendFile, cp, readFile } from "node:fs/promises";
import { join } from "node:path";
import { CONTENT_POLICY } from "../../src/shared/content-policy.ts";
import { type Arcade, eventually } from "./rig/arcade.ts";
import { expect, test } from "./rig/fixtures.ts";
import { MATCH } from "./rig/games.ts";
import { FOLDER } from "./rig/site.ts";

test.use({ serviceWorkers: "allow" });

const ready = ({ page }: Arcade) => page.getByText("Ready offline");
const retrying = ({ page }: Arcade) => page.getByText("Retrying the offline download");

function cachedFiles({ page }: Arcade): Promise<number> {
  return page.evaluate(
    async () => (await (await caches.open((await caches.keys())[0])).keys()).length,
  );
}

function clearCaches({ page }: Arcade): Promise<unknown> {
  return page.evaluate(async () =>
    Promise.all((await caches.keys()).map((name) => caches.delete(name))),
  );
}

async function switchAwayAndBack(arcade: Arcade): Promise<void> {
  await arcade.setHidden(true);
  await arcade.setHidden(false);
}

test("caching outlasts a busy host, and a cleared cache is noticed and filled again", async ({
  arcade,
  page,
  site,
}) => {
  const worker = await readFile(join(FOLDER, "sw.js"), "utf8");
  const everyFile = new Set(worker.match(/"url":"[^"]+/g)).size;

  await test.step("a 503 shows above the fold, and is retried with no help", async () => {
    site.overloaded = /\.wasm$/;
    await arcade.open();
    await expect(retrying(arcade)).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".readiness")).toContainText(/9\d%/);
    site.overloaded = null;
    await expect(ready(arcade)).toBeInViewport({ ratio: 1 });
    expect(await cachedFiles(arcade)).toBe(everyFile);
  });

  for (const [moment, comeBack] of [
    ["at launch", () => page.reload()],
    ["on return", () => switchAwayAndBack(arcade)],
  ] as const) {
    await test.step(moment, async () => {
      await clearCaches(arcade);
      site.unreachable = /\.wasm$/;
      await comeBack();
      await retrying(arcade).waitFor();
      await expect(ready(arcade)).toBeHidden();
      site.unreachable = null;
      await page.evaluate(() => dispatchEvent(new Event("online")));
      await ready(arcade).waitFor();
      expect(await cachedFiles(arcade)).toBe(everyFile);
    });
  }
});

test("it shares a plain host with another app's worker and pages", async ({
  arcade,
  page,
  site,
}) => {
  const folder = new URL(site.url).pathname;
  site.sendsPolicy = false;
  site.neighbours.set(`${folder}blog/`, { type: "text/html", text: "<h1>A blog</h1>" });
  site.neighbours.set(`${folder}other.js`, {
    type: "text/javascript",
    text: "onactivate = () => clients.claim(); onfetch = () => {};",
  });
  const controller = () => page.evaluate(() => navigator.serviceWorker.controller?.scriptURL);

  await test.step("another worker in control is not taken for ours", async () => {
    await arcade.open("blog/");
    await page.evaluate(() => void navigator.serviceWorker.register("../other.js"));
    await eventually(controller).toBe(`${site.url}other.js`);
    site.overloaded = /^sw\.js$/;
    await arcade.open();
    await retrying(arcade).waitFor();
    site.overloaded = null;
    await ready(arcade).waitFor();
    expect(await controller()).toBe(`${site.url}sw.js`);
    await expect(arcade.button("Update")).toBeHidden();
  });

  await test.step("the workers get the content policy that the host does not send", async () => {
    await arcade.play(MATCH);
    await arcade.runUntil(2);
    expect(page.workers().length).toBeGreaterThanOrEqual(2);
    for (const worker of page.workers()) {
      // A blob stands for another origin, so that nothing is asked of any host.
      const policy = await worker.evaluate(
        () =>
          new Promise((resolve) => {
            addEventListener("securitypolicyviolation", (event) => resolve(event.originalPolicy));
            fetch(URL.createObjectURL(new Blob())).then(() => resolve("none"), String);
          }),
      );
      expect(policy, worker.url()).toBe(CONTENT_POLICY);
    }
  });

  await test.step("a neighbouring page is left to the host", async () => {
    await arcade.open("blog/");
    await expect(arcade.heading("A blog")).toBeVisible();
  });
});

test("an update that fails is tried again, and offered once it is whole", async ({
  arcade,
  page,
  site,
}, testInfo) => {
  const next = testInfo.outputPath("site");
  await cp(FOLDER, next, { recursive: true });
  site.deploy(next);
  await arcade.open();
  await ready(arcade).waitFor();

  site.overloaded = /\.wasm$/;
  // The new worker has a file to fetch, since the cache lacks it.
  await appendFile(join(next, "sw.js"), "\n// The next version");
  await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    await cache.delete((await cache.keys()).find(({ url }) => url.endsWith(".wasm")));
    const registration = await navigator.serviceWorker.getRegistration();
    window.hasFailed = false;
    registration.addEventListener("updatefound", () => {
      registration.installing.addEventListener("statechange", ({ target }) => {
        window.hasFailed ||= target.state === "redundant";
      });
    });
  });
  await switchAwayAndBack(arcade);
  await eventually(() => page.evaluate("hasFailed")).toBe(true);
  await expect(arcade.button("Update")).toBeHidden();
  site.overloaded = null;
  await Promise.all([page.waitForEvent("load"), arcade.button("Update").tap()]);
  await ready(arcade).waitFor();
});
