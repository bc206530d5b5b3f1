/** Bundles the command line with its libraries and the built-in maps, so that it needs only Node. */

import { readdirSync } from "node:fs";
import { defineConfig } from "vite";
import { readRelaySite } from "./tools/bundle/relay-site.ts";

/** The scripts that games' commands start as worker threads. */
const threads = readdirSync("src/games", { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith("-thread.ts"))
  .map((file) => `src/games/${file}`);

export default defineConfig({
  publicDir: false,
  define: { RELAY_SITE: JSON.stringify(readRelaySite()) },
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: "build/cli",
    target: "node20",
    rolldownOptions: {
      input: ["src/cli/main.ts", ...threads],
      output: { entryFileNames: "[name].js", chunkFileNames: "[name].js" },
    },
  },
});
