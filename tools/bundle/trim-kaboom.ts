/**
 * Kaboom is one function that returns its whole interface, so a bundler can drop none of it. This
 * builds it from its source instead, returning only the members that the stage uses, and without
 * the parts that it starts regardless. The minifier then removes whatever is left unreachable.
 */

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { normalizePath, type Plugin } from "vite";

function source(file: string): string {
  const built = createRequire(import.meta.url).resolve("kaboom");
  return normalizePath(join(dirname(built), "../src", file));
}

/** The engine, and the part of it that runs the frames and listens to the browser. */
const [ENGINE, APP] = [source("kaboom.ts"), source("app.ts")];

/** The objects that each returns, one member to a line. */
const ENGINE_INTERFACE = /(?<=const ctx: KaboomCtx = \{\n)[^}]+/;
const APP_INTERFACE = /(?<=^\treturn \{\n)[^}]+/m;

/** What the engine still asks of the app. */
const APP_MEMBERS = "canvas dt fps isFullscreen numFrames onHide onResize onShow quit run time";

const UNUSED_IN_ENGINE = [
  // The samples, and the lines that load them at every start.
  /^import \w+ from "\.\/assets\/.+/gm,
  /ctx\.decodeAudioData\(burpSoundSrc[\s\S]+?err\)\s+\}\)/,
  /const \w+ = loadSprite\(null, \w+Src\)/g,
  // Its own sprite loader, which sets aside a canvas and a texture of 16 MB each.
  /^\t+packer: new TexPacker.+$/m,
  /^\tclass SpriteData \{[\s\S]+?^\t\}/m,
  // Tweens.
  /^import easings.+$/m,
  // The stage turns off the debugging aids and the loading screen.
  /if \(gopt\.debug !== false\) drawDebug\(\)/,
  /if \(gopt\.debug !== false\) \{[\s\S]+?burp\(\)\)\s+\}/,
  /^\t+drawLoadScreen\(\)$/m,
  // Collisions between game objects, of which the stage makes none, and their camera.
  /^\t+checkFrame\(\)$/m,
  /(?<=calculate camera matrix\n)[\s\S]+?add\(shake\)\)/,
  // The screen that shows an error, which is the only text that it would draw.
  /(?<=TODO: this should only run once\n)[\s\S]+?^\t\t\}\)/m,
];

/** Keys, pointers and gamepads, which the arcade reads itself. */
const UNUSED_IN_APP = [
  /^\tcanvasEvents\.mousemove = [\s\S]+?(?=^\tfor \(const name in canvasEvents)/m,
  /^\t\tmousePos: new Vec2[\s\S]+?isMouseMoved: false,$/m,
  /^\t\tstate\.keyState\.down\.forEach[\s\S]+?processGamepad\(\)$/m,
  /^\t+resetInput\(\)$/m,
];

/** `stage` is the one file that uses Kaboom. It must name each member as `k.member`. */
export function trimKaboom(stage: string): Plugin {
  return {
    name: "trim-kaboom",
    apply: "build",
    enforce: "pre",
    resolveId: { filter: { id: /^kaboom$/ }, handler: () => ENGINE },
    load(id) {
      if (id === APP) return trim(APP, UNUSED_IN_APP, APP_INTERFACE, APP_MEMBERS.split(" "));
      if (id !== ENGINE) return null;
      const used = readFileSync(stage, "utf8").match(/(?<=\bk\.)\w+/g) ?? [];
      return trim(ENGINE, UNUSED_IN_ENGINE, ENGINE_INTERFACE, used);
    },
  };
}

function trim(file: string, unused: RegExp[], members: RegExp, used: readonly string[]): string {
  const isUsed = (line: string) => used.includes(line.match(/\w+/)?.[0] ?? "");
  let code = readFileSync(file, "utf8");
  for (const pattern of unused) code = edit(code, pattern, () => "");
  return edit(code, members, (lines) => lines.split("\n").filter(isUsed).join("\n"));
}

function edit(code: string, pattern: RegExp, replace: (found: string) => string): string {
  const edited = code.replace(pattern, replace);
  if (edited === code) throw new Error(`Kaboom's source no longer has ${pattern}`);
  return edited;
}
