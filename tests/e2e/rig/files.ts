/** Files in and out of the app, through its own buttons. */

import { readFile } from "node:fs/promises";
import type { Arcade } from "./arcade.ts";

export async function chooseFile({ page }: Arcade, button: string, text: string): Promise<void> {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByRole("button", { name: button }).click(),
  ]);
  const buffer = Buffer.from(text);
  await chooser.setFiles({ name: "chosen.json", mimeType: "application/json", buffer });
}

export async function saveFile({ page }: Arcade, button: string): Promise<string> {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: button }).click(),
  ]);
  return readFile(await download.path(), "utf8");
}

export async function loadBackup(arcade: Arcade, text: string): Promise<void> {
  await arcade.open("#/settings");
  await chooseFile(arcade, "Load a backup", text);
  await arcade.page.getByText("Backup loaded.").waitFor();
}

/** Leaves the viewer playing it. */
export async function openReplay(arcade: Arcade, game: string, text: string): Promise<void> {
  await arcade.open(`#/${game}/replays`);
  await chooseFile(arcade, "Open a file", text);
  await arcade.expectStatus("playing");
}

export async function pasteLink(arcade: Arcade, link: string): Promise<void> {
  if (!(await arcade.dialog("Paste a link").isVisible()))
    await arcade.button("Paste a link").click();
  await arcade.page.getByLabel("Link", { exact: true }).fill(link);
  await arcade.button("Open").click();
}
