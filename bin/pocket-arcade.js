#!/usr/bin/env node
/** Starts the built command line from any working directory. Its source is in src/cli. */

import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = new URL("../", import.meta.url);
const bundle = new URL("build/cli/main.js", root);

if (existsSync(bundle)) {
  const { main } = await import(bundle.href);
  await main(process.argv.slice(2), fileURLToPath(new URL("dist", root)));
} else {
  // The text catalogue is part of the missing bundle, so this one message lives here.
  console.error(
    `pocket-arcade: it is not built yet; run "npm ci" and "npm run build" in ${fileURLToPath(root)}`,
  );
  process.exitCode = 1;
}
