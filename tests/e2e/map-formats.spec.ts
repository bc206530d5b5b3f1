/** The map reader's WebAssembly, under the Content-Security-Policy and with no server. */

import { starterDraft } from "../../src/shared/games/tanks/map/starter.ts";
import { save } from "../shared/games/tanks/saved-forms.ts";
import { expect, test } from "./rig/fixtures.ts";
import { cards, importFiles, MY_MAPS } from "./rig/maps.ts";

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
