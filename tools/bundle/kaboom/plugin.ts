/** Builds Kaboom from its source, made smaller and lighter. `npm run dev` uses it as it is published. */

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { normalizePath, type Plugin } from "vite";
import { applyEdits } from "./edit.ts";
import { REUSE_IN_BATCH, REUSE_IN_ENGINE } from "./reuse-buffers.ts";
import { TRIM_APP, trimEngine } from "./trim.ts";

function source(file: string): string {
  const built = createRequire(import.meta.url).resolve("kaboom");
  return normalizePath(join(dirname(built), "../src", file));
}

const ENGINE = source("kaboom.ts");
/** It runs the frames and listens to the browser. */
const APP = source("app.ts");
const BATCH = source("gfx.ts");

/** `stage` is the one file that uses Kaboom. It must name each member as `k.member`. */
export function leanKaboom(stage: string): Plugin {
  const used = readFileSync(stage, "utf8").match(/(?<=\bk\.)\w+/g) ?? [];
  const edits = {
    [ENGINE]: [...trimEngine(used), ...REUSE_IN_ENGINE],
    [APP]: TRIM_APP,
    [BATCH]: REUSE_IN_BATCH,
  };
  return {
    name: "lean-kaboom",
    apply: "build",
    enforce: "pre",
    resolveId: { filter: { id: /^kaboom$/ }, handler: () => ENGINE },
    load: (id) => edits[id] && applyEdits(readFileSync(id, "utf8"), edits[id]),
  };
}
