/** The map reader's WebAssembly, under the Content-Security-Policy and with no server. */

import { starterDraft } from "../../../../src/games/tanks/model/map/starter.ts";
import { expect, test } from "../../../e2e/rig/fixtures.ts";
import { save } from "../model/saved-forms.ts";
import { cards, importFiles, MY_MAPS } from "./maps-rig.ts";

test.use({ serviceWorkers: "allow" });

test("zstd and UTF-16 maps are imported offline", async ({ arcade, page, site }) => {
  await arcade.open();
  await page.getByText("Ready offline").waitFor();
  await site.stop();
  await arcade.open(MY_MAPS);
  await page.reload();
  await importFiles(arcade, {
    "a.tmx": save(starterDraft("Packed"), { compression: "zstd" }),
    "b.tmx": Buffer.from(`\ufeff${save(starterDraft("Café"))}`, "utf16le"),
  });
  await expect(cards(arcade)).toHaveText(["Packed", "Café"]);
});
