import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { assetName } from "./tools/bundle/asset-names.ts";
import { browserCheck } from "./tools/bundle/browser-check.ts";
import { CHUNKS, WORKER_CHUNKS } from "./tools/bundle/chunks.ts";
import { patchedKaboom } from "./tools/bundle/kaboom/plugin.ts";
import { loneWorkerEntry } from "./tools/bundle/lone-worker-entry.ts";
import { manifestIn, translatedManifests } from "./tools/bundle/manifests.ts";
import { policyPlugin } from "./tools/bundle/policy-plugin.ts";
import { relayPlugin } from "./tools/bundle/relay-plugin.ts";
import { readRelaySite } from "./tools/bundle/relay-site.ts";
import { simulationSources } from "./tools/bundle/simulation-sources.ts";
import { hashFolders } from "./tools/hash-folders.ts";
import { SOURCE } from "./tools/text/catalogues.ts";

export default defineConfig({
  // Relative addresses let the site run under any sub-path.
  base: "./",
  publicDir: "generated/public",
  define: {
    SIMULATION_BUILD: JSON.stringify(hashFolders(simulationSources())),
    RELAY_SITE: JSON.stringify(readRelaySite()),
  },
  build: {
    // The oldest that pass the browser check.
    target: ["safari16", "ios16", "chrome110", "firefox121"],
    assetsInlineLimit: 0,
    // Preloading is only a hint, so a browser without it needs no stand-in.
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    // Mark text modules free of side effects, to keep them out of the home bundle.
    rolldownOptions: {
      treeshake: { moduleSideEffects: [{ test: /[\\/]text[\\/]/, sideEffects: false }] },
      output: { assetFileNames: assetName, codeSplitting: { groups: CHUNKS } },
    },
  },
  worker: {
    format: "es",
    plugins: () => [loneWorkerEntry()],
    rolldownOptions: { output: { codeSplitting: { groups: WORKER_CHUNKS } } },
  },
  plugins: [
    policyPlugin,
    relayPlugin,
    browserCheck(),
    translatedManifests(),
    patchedKaboom(),
    VitePWA({
      registerType: "prompt",
      injectRegister: false,
      includeManifestIcons: false,
      manifest: manifestIn(SOURCE),
      strategies: "injectManifest",
      srcDir: "src/main/platform",
      filename: "sw.ts",
      injectManifest: {
        globPatterns: ["**/*.{html,js,css,png,webp,woff2,mp3,json,wasm}", "manifest.*.webmanifest"],
        // The browser fetches the pictures itself, when it offers to install. No player reads the pseudo-locale,
        // and a browser that is too old gets no service worker.
        globIgnores: ["screenshots/*", "icons/*-96.png", "assets/*.en-XA-*", "assets/too-old-*"],
        rollupFormat: "iife",
      },
    }),
  ],
});
