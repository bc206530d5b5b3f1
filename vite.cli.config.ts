/** Bundles the command line with its libraries and the built-in maps, so that it needs only Node. */

import { defineConfig } from "vite";

export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: "build/cli",
    target: "node20",
    rolldownOptions: {
      input: [
        "src/cli/main.ts",
        "src/games/arena/cli/bots/bot-thread.ts",
        "src/games/arena/cli/league/lane-thread.ts",
      ],
      output: { entryFileNames: "[name].js", chunkFileNames: "[name].js" },
    },
  },
});
