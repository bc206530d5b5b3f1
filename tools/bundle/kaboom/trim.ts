/**
 * Kaboom is one function that returns its whole interface, so a bundler can drop none of it. These
 * edits leave it returning only the members that are used, and without the parts that it starts
 * regardless. The minifier then removes whatever is left unreachable.
 */

import type { Edit } from "./edit.ts";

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

export const TRIM_APP = trim(UNUSED_IN_APP, APP_INTERFACE, APP_MEMBERS.split(" "));

export function trimEngine(used: readonly string[]): Edit[] {
  return trim(UNUSED_IN_ENGINE, ENGINE_INTERFACE, used);
}

function trim(unused: RegExp[], members: RegExp, used: readonly string[]): Edit[] {
  const isUsed = (line: string) => used.includes(line.match(/\w+/)?.[0] ?? "");
  return [
    ...unused.map((pattern): Edit => [pattern, () => ""]),
    [members, (lines) => lines.split("\n").filter(isUsed).join("\n")],
  ];
}
