import { wonRound } from "../games/tanks/e2e/rig.ts";
import { openReplay, pasteLink, saveFile } from "./rig/files.ts";
import { expect, test } from "./rig/fixtures.ts";
import { stored } from "./rig/storage.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a replay travels whole as a file, as a link and as a pasted link", async ({
  arcade,
  page,
  newDevice,
  site,
}) => {
  const { text, replay } = await wonRound();
  await openReplay(arcade, "tanks", text);
  await arcade.button("Share").tap();
  expect(JSON.parse(await saveFile(arcade, "Save as a file"))).toEqual(JSON.parse(text));
  await arcade.button("Copy link").tap();
  await arcade.button("Copied").waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link.startsWith(`${site.url}#`)).toBe(true);
  expect(link.length).toBeLessThanOrEqual(8000);
  await page.close();

  const friend = await newDevice();
  const received = { rounds: [{ shelf: "received", replay }], progress: [] };
  await friend.page.goto(link);
  await friend.runUntil(5);
  expect(await stored(friend)).toMatchObject(received);

  await friend.open("#/tanks/replays");
  await friend.button("Delete this replay").tap();
  await friend.button("Delete").tap();
  await friend.page.getByText("will wait for you here").waitFor();
  await pasteLink(friend, `Look at this!\n${link.slice(0, 200)}\n${link.slice(200)} Good, no?`);
  await friend.runUntil(5);
  expect(await stored(friend)).toMatchObject(received);
});
