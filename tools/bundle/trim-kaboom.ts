/**
 * Kaboom is one function that returns its whole interface, so a bundler can drop none of it. This
 * builds it from its source instead, returning only the members that the stage uses and without
 * its sample pictures and sound. The minifier then removes whatever is left unreachable.
 */

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { normalizePath, type Plugin } from "vite";

const SOURCE = normalizePath(
  join(dirname(createRequire(import.meta.url).resolve("kaboom")), "../src/kaboom.ts"),
);

/** One member to a line. */
const INTERFACE = /(?<=const ctx: KaboomCtx = \{\n)[^}]+/;

const UNUSED = [
  // The samples, and the lines that load them at every start.
  /^import \w+ from "\.\/assets\/.+/gm,
  /ctx\.decodeAudioData\(burpSoundSrc[\s\S]+?err\)\s+\}\)/,
  /const \w+ = loadSprite\(null, \w+Src\)/g,
  // The stage turns off the debugging aids and the loading screen.
  /if \(gopt\.debug !== false\) drawDebug\(\)/,
  /if \(gopt\.debug !== false\) \{[\s\S]+?burp\(\)\)\s+\}/,
  /^\t+drawLoadScreen\(\)$/m,
  // Collisions between game objects, of which the stage makes none.
  /^\t+checkFrame\(\)$/m,
  // The screen that shows an error, which is the only text that it would draw.
  /(?<=TODO: this should only run once\n)[\s\S]+?^\t\t\}\)/m,
];

/** `stage` is the one file that uses Kaboom. It must name each member as `k.member`. */
export function trimKaboom(stage: string): Plugin {
  return {
    name: "trim-kaboom",
    apply: "build",
    enforce: "pre",
    resolveId: { filter: { id: /^kaboom$/ }, handler: () => SOURCE },
    load(id) {
      if (id !== SOURCE) return null;
      const used = new Set(readFileSync(stage, "utf8").match(/(?<=\bk\.)\w+/g));
      const isUsed = (line: string) => used.has(line.match(/\w+/)?.[0] ?? "");
      let code = readFileSync(SOURCE, "utf8");
      for (const pattern of UNUSED) code = edit(code, pattern, () => "");
      return edit(code, INTERFACE, (members) => members.split("\n").filter(isUsed).join("\n"));
    },
  };
}

function edit(code: string, pattern: RegExp, replace: (found: string) => string): string {
  const edited = code.replace(pattern, replace);
  if (edited === code) throw new Error(`Kaboom's source no longer has ${pattern}`);
  return edited;
}
