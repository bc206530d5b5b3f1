/** Renders each bank of sounds to a folder of MP3 files with an index.json, and a module that lists them. */

import type { AssetStep } from "../asset-step.ts";
import { buildBank, loadBanks } from "../audio/banks.ts";
import { gamePaths } from "../game-folders.ts";

/** What the app imports: each sound's kind, loop and served address. */
function moduleOf(folder: string, names: string[]): string {
  const imports = names.map((name, n) => `import file${n} from "./${folder}/${name}.mp3?url";`);
  const addresses = names.map((name, n) => `${JSON.stringify(name)}: file${n}`);
  return `import index from "./${folder}/index.json";
${imports.join("\n")}
export default { index, addresses: { ${addresses.join(", ")} } };
`;
}

export default {
  sources: ["assets/audio", ...gamePaths("assets/games/*/audio"), "tools/audio"],
  async build() {
    const files: Record<string, Uint8Array | string> = {};
    for (const [folder, bank] of Object.entries(await loadBanks())) {
      for (const [name, contents] of Object.entries(await buildBank(bank))) {
        files[`${folder}/${name}`] = contents;
      }
      files[`${folder}.ts`] = moduleOf(folder, Object.keys(bank));
    }
    return files;
  },
} satisfies AssetStep;
