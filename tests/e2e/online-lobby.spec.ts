/** Joining, the lobby, and each sentence for a device that cannot get in. */

import { DEFAULT_SETTINGS } from "../../src/shared/formats/settings.ts";
import { onlineText } from "../../src/shared/text/catalogue.ts";
import { loadText } from "../../src/shared/text/sections.ts";
import { ownBots } from "../games/arena/e2e/rig.ts";
import { startOpenField } from "../games/tanks/e2e/maps-rig.ts";
import type { Arcade } from "./rig/arcade.ts";
import { expect, test } from "./rig/fixtures.ts";
import { enterRoom, openRoom, shootOwnEagle } from "./rig/lobby.ts";
import { buildNextVersion } from "./rig/next-build.ts";

await loadText();
const { refusals, waiting, status } = onlineText;
const MARKUP = "<img src=x>&lt;";

// The lobby fits unscrolled. After a scroll, a quick tap in the same place is dropped as a stray.
test.use({ viewport: { width: 900, height: 1000 } });

const says = ({ page }: Arcade, sentence: string | RegExp) => page.getByText(sentence).waitFor();
const seatsOf = ({ page }: Arcade) =>
  page.getByRole("list", { name: "Seats" }).getByRole("listitem");
const choiceOf = ({ page }: Arcade) => page.locator(".chosen-round");
const codeField = ({ page }: Arcade) => page.getByRole("textbox", { name: "Room code" });

test("playing alone makes no connection, and loads no online code", async ({
  arcade,
  page,
  site,
}) => {
  const requested: string[] = [];
  page.context().on("request", (request) => requested.push(request.url()));
  await arcade.open();
  await arcade.button(/^Tank Battle/).tap();
  await arcade.button(/^Play Level 1/).tap();
  await arcade.expectStatus("playing");
  expect(requested.filter((address) => /online|relay/.test(address))).toEqual([]);
  expect(await page.evaluate(() => window.arcade.room())).toBeNull();

  await arcade.open("#/join");
  await codeField(arcade).waitFor();
  expect(site.relay.socketsRequested).toBe(0);
});

test("a friend types the code, and both see each other's names as text", async ({
  arcade,
  page,
  newDevice,
}) => {
  await arcade.open("#/tanks");
  await arcade.button("Play online").tap();
  await says(arcade, status.emptySeat);
  const shown = await page.locator(".room-code span").allTextContents();
  await expect(arcade.control("start-round")).toBeDisabled();
  await says(arcade, "npm start -- --host");

  const friend = await newDevice();
  await friend.open();
  await friend.button("Join").tap();
  await codeField(friend).fill("ACD-EF0");
  await friend.button("Join").tap();
  await says(friend, "No code has 0 in it.");
  await codeField(friend).fill(` ${shown.join(" - ").toLowerCase()}`);
  await codeField(friend).press("Enter");
  await friend.page.getByLabel("Your nickname").fill(MARKUP);
  await expect(seatsOf(arcade).nth(1)).toContainText(MARKUP);
  await expect(arcade.control("start-round")).toBeEnabled();
  await expect(friend.control("start-round")).toHaveCount(0);

  await friend.button("Thanks").tap();
  await page.getByRole("img", { name: `\u2068${MARKUP}\u2069: Thanks` }).waitFor();
  await arcade.control("start-round").tap();
  await friend.expectStatus("playing");
  await friend.pause();
  await expect(arcade.dialog("Paused")).toContainText(`${MARKUP}\u2069 paused the game`);
  await expect(page.locator("img[src=x]")).toHaveCount(0);
});

test("a reload returns to the same room, and Back asks before leaving it", async ({
  arcade,
  page,
}) => {
  const code = await openRoom(arcade, "#/woods/host?level=2&players=1&difficulty=hard");
  await page.reload();
  await expect(page.locator(".room-code")).toContainText(code);
  await expect(choiceOf(arcade)).toContainText("Level 2 · Hard");
  await expect(seatsOf(arcade)).toHaveCount(1);

  await arcade.open("#/join");
  await arcade.button(`Back to room ${code}`).tap();
  await expect(arcade.control("start-round")).toBeEnabled();
  await arcade.button("Back").tap();
  await arcade.dialog("Leave this room?").getByRole("button", { name: "Cancel" }).tap();
  expect(await page.evaluate(() => window.arcade.room())).toMatchObject({ code });
});

test("guests see what the host picks, own maps and bots included", async ({
  arcade,
  newDevice,
}) => {
  await ownBots(arcade, { weaver: "this.pursue();" });
  await startOpenField(arcade);
  const guest = await newDevice();
  await enterRoom(guest, await openRoom(arcade, "#/arena/host"));
  await expect(choiceOf(guest)).toContainText("Drive · Normal · 3 bots");

  await arcade.button("Change").tap();
  for (const bot of ["Dice", "Sentry", "Hunter"])
    await arcade.button(new RegExp(`^Remove .${bot}`)).tap();
  await arcade.button(/^Add .weaver/).tap();
  await expect(choiceOf(guest)).toContainText("Drive · Normal · 1 bot");
  await arcade.button("Tower Defense").tap();
  await expect(arcade.button(/^Level 2 /)).toBeDisabled();
  await arcade.button("Endless").tap();
  await arcade.button("Easy").tap();
  await expect(choiceOf(guest)).toContainText("Level 1 · Endless · Easy");
  await arcade.button("Tank Battle").tap();
  await arcade.button("Own map").tap();
  await arcade.button(/^My map 1/).tap();
  await expect(choiceOf(guest)).toContainText("My map 1");

  await guest.prefer({ gameSpeed: DEFAULT_SETTINGS.gameSpeed - 30 });
  await says(arcade, "Game speed is 70% for everyone");
});

test("a seat goes to a second player here, to the computer, or to whoever is waiting", async ({
  arcade,
  newDevice,
}) => {
  const code = await openRoom(arcade);
  const people = arcade.page.getByRole("group", { name: "Players on this device" });
  await people.getByRole("button", { name: "2" }).tap();
  await arcade.page.getByLabel("Second player's nickname").fill("Noor");
  await expect(seatsOf(arcade).nth(1)).toContainText("Noor");
  await people.getByRole("button", { name: "1" }).tap();
  await arcade.button("Give this seat to the computer").tap();
  await expect(arcade.control("start-round")).toBeEnabled();

  const guest = await newDevice();
  await enterRoom(guest, code);
  await expect(guest.page.getByRole("list", { name: "Without a seat" })).toContainText(
    "You · Waiting for a seat",
  );
  await arcade.button("Free this seat").tap();
  await expect(seatsOf(guest).nth(1)).toContainText("You");
  await guest.button("Watch").tap();
  await arcade.button("Give this seat to the computer").tap();
  await arcade.button("Watch").tap();
  await arcade.button("Give this seat to the computer").tap();
  await says(arcade, status.nobodySeated);
  await expect(arcade.control("start-round")).toBeDisabled();
});

test("after a round the host picks what is next, and Continue leads back into the room", async ({
  arcade,
  newDevice,
}) => {
  const guest = await newDevice();
  const code = await openRoom(arcade);
  await enterRoom(guest, code);
  await arcade.control("start-round").tap();
  await shootOwnEagle(arcade);
  await expect(guest.dialog("Defeat")).toContainText("picks what is next");
  await arcade.button("Lobby").tap();
  await says(guest, /^Waiting for .Player 1. to start/);

  await arcade.control("start-round").tap();
  await guest.expectStatus("playing");
  await guest.runFor(30);
  await guest.page.evaluate(() => history.back());
  await arcade.dialog("Paused").waitFor();
  await guest.open("#/");
  await guest.button(/^Continue · /).tap();
  await guest.button(`Room ${code}`).waitFor();
});

test("a wrong code, a locked room and a removal each say so, with a way on", async ({
  arcade,
  newDevice,
}) => {
  const code = await openRoom(arcade);
  await arcade.button("Lock the room").tap();
  const guest = await newDevice();
  await guest.open(`#/join/${code === "ACDEFH" ? "HFEDCA" : "ACDEFH"}`);
  await says(guest, refusals["unknown-room"]);
  await codeField(guest).fill(`Come and play! https://example.org/arcade/#/join/${code}`);
  await expect(codeField(guest)).toHaveValue(code);
  await guest.button("Join").tap();
  await says(guest, refusals.locked);

  await arcade.button("Lock the room").tap();
  await guest.button("Try again").tap();
  await arcade.button(/^Remove .Player 2/).tap();
  await arcade.button("Remove").tap();
  await says(guest, refusals.removed);
  await guest.button("Type another code").tap();
  await guest.heading("Join a room").waitFor();
});

test("a room that is opened in a second tab can be taken back", async ({ arcade, newTab }) => {
  const other = await newTab();
  await enterRoom(other, await openRoom(arcade));
  await says(arcade, refusals.replaced);
  await arcade.button("Play here").tap();
  await says(other, refusals.replaced);
  await expect(seatsOf(arcade).first()).toContainText("You");
});

test("a friend waits for the relay and then for the host", async ({ arcade, newDevice, site }) => {
  await site.relay.kill();
  await arcade.open("#/tanks/host");
  await says(arcade, waiting.offline);
  await site.relay.start();
  await says(arcade, status.emptySeat);
  const code = await arcade.page.evaluate(async () => (await window.arcade.room())?.code);
  await arcade.open("#/");
  await arcade.button("Join").waitFor();

  const friend = await newDevice();
  await friend.open(`#/join/${code}`);
  await says(friend, waiting.host);
  await arcade.button("Join").tap();
  await arcade.button(/^Back to room/).tap();
  await expect(seatsOf(friend).nth(1)).toContainText("You");
});

test("a relay at its limits says which", async ({ arcade, newDevice, site }) => {
  const attemptsPerAddress = { perSecond: 0.001, burst: 3 };
  site.relay.options = { limits: { rooms: 1, emptyRoomMs: 0, attemptsPerAddress } };
  await site.relay.restart();
  const code = await openRoom(arcade);
  const other = await newDevice();
  await other.open("#/tanks/host");
  await says(other, refusals.busy);

  await arcade.button("Back").tap();
  await arcade.button("Leave").tap();
  await expect.poll(() => site.relay.counts?.rooms).toBe(0);
  await other.open(`#/join/${code}`);
  await says(other, refusals.expired);
  await expect(async () => {
    await other.page.reload();
    await other.button(/^(Type another code|Try again)$/).waitFor();
    expect(await other.page.locator(".sentence").textContent()).toBe(refusals["too-many-attempts"]);
  }).toPass({ intervals: [0] });
});

test("a site with no relay says so, and links to how to run one", async ({
  arcade,
  page,
  site,
}) => {
  site.hasRelay = false;
  await arcade.open("#/muncher/host");
  await says(arcade, refusals["no-relay"]);
  await expect(page.getByRole("link", { name: "How to run one" })).toHaveJSProperty(
    "href",
    `${site.url}hosting.txt`,
  );
});

test("with no clipboard, Copy shows the link and selects it", async ({ arcade, page, site }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "clipboard"));
  const code = await openRoom(arcade);
  await arcade.button("Copy link").tap();
  const link = page.getByRole("textbox", { name: "Link" });
  await expect(link).toHaveValue(`${site.url}#/join/${code}`);
  await expect(link).toBeFocused();
});

test("devices with different versions are both told, and offered a reload", async ({
  arcade,
  newDevice,
}) => {
  const code = await openRoom(arcade);
  const guest = await newDevice();
  await guest.page.routeWebSocket(/relay/, (socket) => {
    const relay = socket.connectToServer();
    socket.onMessage((sent) => relay.send(String(sent).replace(/"build":"\w+"/, '"build":"old"')));
  });
  await guest.open(`#/join/${code}`);
  await says(guest, refusals["other-build"]);
  await says(arcade, onlineText.update.guestDiffers);
  for (const device of [guest, arcade]) await device.button("Reload").waitFor();
});

test("an installed older version is offered its update, and then joins @long", async ({
  browser,
  newTab,
  arcade,
  site,
}, testInfo) => {
  await buildNextVersion(testInfo.outputPath("site"));
  const profile = await browser.newContext({ serviceWorkers: "allow" });
  const guest = await newTab(profile);
  await guest.open();
  await says(guest, "Ready offline");
  await guest.page.reload();
  await says(guest, "Ready offline");

  site.deploy(testInfo.outputPath("site"));
  await guest.open(`#/join/${await openRoom(arcade)}`);
  await says(guest, refusals["other-build"]);
  await guest.page.getByRole("main").getByRole("button", { name: "Update" }).tap();
  await expect(seatsOf(guest).nth(1)).toContainText("You");
  await profile.close();
});

test("the host gives an absent player's seat to the next in line", async ({
  arcade,
  newDevice,
}) => {
  const code = await openRoom(arcade);
  const [absent, third] = [await newDevice(), await newDevice()];
  await enterRoom(absent, code);
  await enterRoom(third, code);
  await third.page.getByLabel("Your nickname").fill("Noor");
  await says(third, status.inLine);
  await absent.page.close();
  await says(arcade, "is away. The computer will mind the seat.");
  await arcade.button(/^Give this seat to .Noor/).tap();
  await expect(seatsOf(third).nth(1)).toContainText("You");
  await says(arcade, status.ready);
});
