/** The Content-Security-Policy, in the page and sent with the workers. */

import { CONTENT_POLICY } from "../../src/shared/content-policy.ts";
import { saveFile } from "./rig/files.ts";
import { expect, test } from "./rig/fixtures.ts";
import { MATCH, ROUNDS } from "./rig/games.ts";

test("play in every game asks only for the app's own files, and breaks no rule", async ({
  arcade,
  page,
  site,
  thumbs,
}) => {
  const requests = [];
  page.context().on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
  await page.addInitScript(() => {
    window.refused = [];
    addEventListener("securitypolicyviolation", (event) => window.refused.push(event.blockedURI));
  });

  await arcade.play(ROUNDS.tanks);
  await thumbs.steer(arcade.control("p1-stick"), "left");
  await arcade.expectActions(["left"]);
  await thumbs.liftAll();
  for (const round of [...Object.values(ROUNDS).slice(1), MATCH]) {
    const before = await page.$("main");
    await arcade.open(round);
    await before.waitForElementState("hidden");
    await arcade.runUntil(2);
  }
  await arcade.open("#/arena/lesson?level=1");
  await arcade.button("Code").click();
  await page.getByRole("textbox", { name: "Code" }).fill("this.fire(1 2);");
  await expect(page.locator(".cm-lintRange")).toBeVisible();
  await arcade.open("#/settings");
  expect(await saveFile(arcade, "Save a backup")).toContain("backup");

  expect(await page.evaluate(() => window.refused)).toEqual([]);
  expect(requests.filter((request) => request.endsWith(".wasm"))).not.toEqual([]);
  expect(requests.filter((request) => !request.startsWith(`GET ${site.url}`))).toEqual([]);
});

test("the page itself refuses inline script, eval and other origins", async ({ arcade, page }) => {
  await arcade.open();
  const meta = page.locator("meta[http-equiv=Content-Security-Policy]");
  await expect(meta).toHaveAttribute("content", CONTENT_POLICY);
  expect(CONTENT_POLICY).not.toMatch(/\*|https?:|'unsafe-eval'/);

  // A blob stands for another origin, so that nothing is asked of any host.
  const refused = await page.evaluate(() => {
    const directives = [];
    document.head.append(Object.assign(document.createElement("script"), { text: "0" }));
    setTimeout("0");
    fetch(URL.createObjectURL(new Blob())).catch(() => {});
    return new Promise((resolve) => {
      addEventListener("securitypolicyviolation", ({ blockedURI }) => {
        if (directives.push(blockedURI) === 3) resolve(directives.sort());
      });
    });
  });
  expect(refused).toEqual(["blob", "eval", "inline"]);
});
