/** Renders each bank of sounds to a folder of MP3 files with an index.json. */

import type { AssetStep } from "../asset-step.ts";
import { buildBank, loadBanks } from "../audio/banks.ts";
import { gamePaths } from "../game-folders.ts";

export default {
  sources: ["assets/audio", ...gamePaths("assets/games/*/audio"), "tools/audio"],
  async build() {
    const files: Record<string, Uint8Array | string> = {};
    for (const [folder, bank] of Object.entries(await loadBanks())) {
      for (const [name, contents] of Object.entries(await buildBank(bank))) {
        files[`${folder}/${name}`] = contents;
      }
    }
    return files;
  },
} satisfies AssetStep;
