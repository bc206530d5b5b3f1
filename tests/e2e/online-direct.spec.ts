/** The lobby's switch for direct connections, between real RTCPeerConnections on loopback. */

import config from "../../playwright.config.ts";
import { type Arcade, eventually } from "./rig/arcade.ts";
import { expect, test } from "./rig/fixtures.ts";
import { enterRoom, openRoom } from "./rig/lobby.ts";
import { CALM, expectControl, startRound } from "./rig/online.ts";

const launchOptions = config.use?.launchOptions;

// Chromium offers its loopback address only with this flag and this permission.
test.use({
  viewport: { width: 900, height: 1000 },
  permissions: ["microphone"],
  launchOptions: {
    ...launchOptions,
    args: [...(launchOptions?.args ?? []), "--allow-loopback-in-peer-connection"],
  },
});

function countDirectMessages(): void {
  const { send } = RTCDataChannel.prototype;
  Object.assign(window, { sentDirectly: 0 });
  RTCDataChannel.prototype.send = function (message) {
    if (message !== "") window.sentDirectly++;
    send.call(this, message);
  };
}

const sentDirectly = ({ page }: Arcade) => page.evaluate<number>("sentDirectly");

test("two who turn the switch on play directly, and it is off again in the next room", async ({
  arcade,
  newDevice,
}) => {
  const guest = await newDevice();
  const devices = [arcade, guest];
  for (const { page } of devices) await page.addInitScript(countDirectMessages);
  await enterRoom(guest, await openRoom(arcade, CALM));
  for (const device of devices) {
    await device.page.getByText("see your network address").waitFor();
    await expect(device.button("Connect directly")).toHaveAttribute("aria-pressed", "false");
    await device.button("Connect directly").tap();
  }
  for (const { page } of devices) await page.getByText("Connected directly to").waitFor();

  await startRound(arcade, guest);
  await expectControl(guest, 1, arcade);
  for (const device of devices) await eventually(() => sentDirectly(device)).toBeGreaterThan(10);

  await openRoom(guest, "#/muncher/host");
  await expect(guest.button("Connect directly")).toHaveAttribute("aria-pressed", "false");
});
