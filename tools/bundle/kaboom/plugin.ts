/** Resolves "kaboom" to its published TypeScript source, with kaboom.patch applied as it loads. */

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { applyPatch, parsePatch } from "diff";
import { normalizePath, type Plugin } from "vite";

const PATCH = join(import.meta.dirname, "kaboom.patch");
/** The package exports only the files in its dist folder. */
const PACKAGE = join(createRequire(import.meta.url).resolve("kaboom"), "../..");
const SOURCE = normalizePath(join(PACKAGE, "src/"));

/** Maps each patched file's path to its new text. Throws if any hunk does not match. */
function patchFiles(patchFile: string): Map<string, string> {
  const files = new Map<string, string>();
  for (const patch of parsePatch(readFileSync(patchFile, "utf8"))) {
    const path = normalizePath(join(PACKAGE, patch.oldFileName ?? ""));
    const text = applyPatch(readFileSync(path, "utf8"), patch);
    if (text === false) {
      throw new Error(
        `${patchFile} does not apply to ${path}. Run "npm ci", or update the patch for this version of Kaboom.`,
      );
    }
    files.set(path, text);
  }
  return files;
}

export function patchedKaboom(patchFile = PATCH): Plugin {
  const files = patchFiles(patchFile);
  return {
    name: "patched-kaboom",
    enforce: "pre",
    // Pre-bundling would bypass this plugin.
    config: () => ({ optimizeDeps: { exclude: ["kaboom"] } }),
    resolveId(id, importer) {
      if (id === "kaboom") return `${SOURCE}kaboom.ts`;
      if (!importer?.startsWith(SOURCE)) return null;
      // Vite would add a version to the address, and the browser would cache it past a new patch.
      const path = normalizePath(join(SOURCE, `${id}.ts`));
      return files.has(path) ? path : null;
    },
    load: (id) => files.get(id),
  };
}
