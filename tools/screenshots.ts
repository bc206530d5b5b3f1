/**
 * Photographs the built app for the install dialog and the README, into assets/screenshots. They
 * are kept in the repository so that a build needs no browser.
 */

import { mkdirSync, readFileSync } from "node:fs";
import { type Phone, withPhone } from "./bench/parts/phone.ts";

const FOLDER = "assets/screenshots";

interface Shot {
  address: string;
  /** Plays up to the moment that is photographed. */
  play(phone: Phone): Promise<unknown>;
}

async function hold({ page, runUntil }: Phone, key: string, until: number): Promise<void> {
  await page.keyboard.down(key);
  await runUntil(until);
  await page.keyboard.up(key);
}

/** Its hints have been followed, and a tap has brought the touch controls back. */
async function learnControls(phone: Phone): Promise<void> {
  await phone.runUntil(30);
  for (const key of ["KeyD", "KeyS", "KeyW", "Space"]) await phone.page.keyboard.press(key);
  await phone.page.touchscreen.tap(2, 2);
}

/** By column and row. */
const TOWERS = [
  [2, 8, "gun"],
  [3, 6, "normal"],
  [5, 3, "normal"],
] as const;

async function defend({ page, runUntil }: Phone): Promise<void> {
  await runUntil(30);
  const field = await page.locator("[data-playfield]").boundingBox();
  const side = (field?.width ?? 0) / 9;
  for (const [column, row, kind] of TOWERS) {
    const [x, y] = [(column + 0.5) * side, (row + 0.5) * side];
    await page.touchscreen.tap((field?.x ?? 0) + x, (field?.y ?? 0) + y);
    for (let tap = 0; tap < 2; tap++) await page.locator(`[data-control=p1-build-${kind}]`).tap();
    await page.locator(".chooser").waitFor({ state: "detached" });
  }
  await page.locator("[data-control=p1-start]").tap();
  await runUntil(900);
}

const home: Shot = { address: "#/", play: ({ page }) => page.waitForLoadState("networkidle") };
const tanks: Shot = {
  address: "#/tanks/play?level=9&players=2&partner=computer&seed=3",
  play: (phone) => learnControls(phone).then(() => phone.runUntil(720)),
};

const PHONE: Record<string, Shot> = {
  home,
  tanks,
  woods: {
    address: "#/woods/play?level=1&seed=1",
    async play(phone) {
      await phone.runUntil(30);
      await hold(phone, "KeyD", 130);
      await learnControls(phone);
      await phone.runUntil(260);
    },
  },
  towers: { address: "#/towers/play?level=1&seed=1", play: defend },
  arena: { address: "#/arena/play?seed=3", play: ({ runUntil }) => runUntil(42) },
  muncher: {
    address: "#/muncher/play?level=1&players=2&partner=computer&seed=1",
    play: (phone) => learnControls(phone).then(() => phone.runUntil(400)),
  },
};

async function takeScreenshot(phone: Phone, name: string, { address, play }: Shot): Promise<void> {
  await phone.page.goto("about:blank");
  await phone.open(address);
  await play(phone);
  await phone.page.screenshot({ path: `${FOLDER}/${name}.png` });
}

mkdirSync(FOLDER, { recursive: true });
await withPhone(async (phone) => {
  const { page } = phone;
  for (const [name, shot] of Object.entries(PHONE)) await takeScreenshot(phone, name, shot);

  await page.setViewportSize({ width: 1180, height: 820 });
  const address = "#/tanks/play?level=13&players=2&seed=3";
  await takeScreenshot(phone, "tablet", { address, play: ({ runUntil }) => runUntil(480) });

  const pictures = Object.keys(PHONE).map((name) => {
    const data = readFileSync(`${FOLDER}/${name}.png`, "base64");
    return `<img style="width:260px" src="data:image/png;base64,${data}">`;
  });
  await page.goto("about:blank");
  await page.setViewportSize({ width: 1640, height: 600 });
  await page.setContent(`<meta name="viewport" content="width=device-width">
    <div style="display:flex;gap:8px;padding:8px;width:fit-content;background:#383a55">
    ${pictures.join("")}</div>`);
  await page.locator("div").screenshot({ path: "docs/screenshot.png" });
});
