/**
 * The web manifest in each language: manifest.webmanifest, with the catalogue's words. The page links
 * to the one for the language on show. The standard's `name_localized` and the like would follow the
 * system's language instead, few browsers read them, and everyone would download them all.
 */

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import type { Plugin } from "vite";
import { GAME_IDS } from "../../src/games/registry.ts";
import { findLanguages, SOURCE } from "../text/catalogues.ts";
import { plainMessage } from "../text/sections.ts";

export function manifestIn(language: string) {
  const shared = JSON.parse(readFileSync("manifest.webmanifest", "utf8"));
  const engine = (key: string) => plainMessage("engine", language, key);
  const titleOf = (game: string) => plainMessage(game, language, "labels.title");
  return {
    name: engine("app.title"),
    short_name: engine("browser.shortName"),
    description: engine("browser.description"),
    lang: language,
    ...shared,
    screenshots: shared.screenshots.map((screenshot: { src: string }) => {
      const name = basename(screenshot.src, ".png");
      const isGame = GAME_IDS.some((game) => game === name);
      return {
        ...screenshot,
        label: isGame ? titleOf(name) : engine(`browser.screenshots.${name}`),
      };
    }),
    // The public step draws the icons.
    shortcuts: GAME_IDS.map((game) => ({
      name: titleOf(game),
      url: `./#/${game}`,
      icons: [{ src: `icons/${game}-96.png`, sizes: "96x96", type: "image/png" }],
    })),
  };
}

/** The PWA plugin writes the English one. All have one `start_url`, so they are one app to a browser. */
export function translatedManifests(): Plugin {
  return {
    name: "translated-manifests",
    apply: "build",
    buildStart() {
      for (const language of findLanguages().filter((tag) => tag !== SOURCE)) {
        const source = JSON.stringify(manifestIn(language));
        this.emitFile({ type: "asset", fileName: `manifest.${language}.webmanifest`, source });
      }
    },
  };
}
