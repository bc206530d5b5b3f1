/** My maps and the editor, as a map maker sees them. */

import { readFile } from "node:fs/promises";
import type { Cell, TankLevel } from "../../../../src/games/tanks/model/level.ts";
import type { MapDraft } from "../../../../src/games/tanks/model/map/draft.ts";
import { readDraft } from "../../../../src/games/tanks/model/map/read-draft.ts";
import type { Arcade } from "../../../e2e/rig/arcade.ts";

export const MY_MAPS = "#/tanks/maps";

export async function importFiles(
  arcade: Arcade,
  files: Record<string, string | Buffer>,
  button = "Import",
) {
  const [chooser] = await Promise.all([
    arcade.page.waitForEvent("filechooser"),
    arcade.button(button).click(),
  ]);
  await chooser.setFiles(
    Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: "application/octet-stream",
      buffer: Buffer.from(content),
    })),
  );
}

export function dropFile({ page }: Arcade, name: string, text: string): Promise<void> {
  return page.evaluate(
    ({ name, text }) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(
        new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
      );
    },
    { name, text },
  );
}

export async function downloadFrom(arcade: Arcade, button: string) {
  const [download] = await Promise.all([
    arcade.page.waitForEvent("download"),
    arcade.button(button).click(),
  ]);
  return { name: download.suggestedFilename(), content: await readFile(await download.path()) };
}

export function cards({ page }: Arcade) {
  return page.locator(".page-body > .levels .name");
}

export async function startOpenField(arcade: Arcade): Promise<void> {
  await arcade.open(MY_MAPS);
  await arcade.button("New map").click();
  await arcade.button(/^Open field/).click();
  await arcade.button("Undo").waitFor();
}

/** Where the editor has the map on the screen. */
export async function mapBox({ page }: Arcade) {
  const box = await page.getByRole("application").locator("canvas").boundingBox();
  if (!box) throw new Error("The editor shows no map");
  return box;
}

export function pictureOf({ page }: Arcade): Promise<string> {
  const canvas = page.getByRole("application").locator("canvas");
  return canvas.evaluate((shown: HTMLCanvasElement) => shown.toDataURL());
}

/** The middle of a cell's top left quarter. */
export async function pointAt(arcade: Arcade, [column, row]: Cell, columns = 13) {
  const { x, y, width } = await mapBox(arcade);
  return { x: x + ((column + 0.25) * width) / columns, y: y + ((row + 0.25) * width) / columns };
}

/** Leaves the editor, and reads the newest map from its file. */
export async function savedDraft(arcade: Arcade): Promise<MapDraft | undefined> {
  await arcade.button("Back").click();
  await cards(arcade).first().click();
  await arcade.button("Share").click();
  return readDraft({ main: await downloadFrom(arcade, "Save as a file") }).draft;
}

export async function playedMap(arcade: Arcade): Promise<TankLevel> {
  await arcade.expectStatus("playing");
  return (await arcade.round<{ setup: { map: TankLevel } }>()).state.setup.map;
}
