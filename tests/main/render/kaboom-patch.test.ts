/** The patched Kaboom must send WebGL the same vertices and indices as the published one. */

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runnerImport } from "vite";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import published from "../../../node_modules/kaboom/dist/kaboom.mjs";
import { patchedKaboom } from "../../../tools/bundle/kaboom/plugin.ts";

const { module } = await runnerImport("kaboom", { plugins: [patchedKaboom()] });
const patched = module.default;

afterEach(() => vi.unstubAllGlobals());

/** Stands in for any browser object: members other than `known` can be read, called or constructed. */
function mock(known = {}) {
  return new Proxy(function anything() {}, {
    get: (_, name) =>
      name in known ? known[name] : name === Symbol.toPrimitive ? () => 1 : mock(),
    apply: () => mock(),
    construct: () => mock(),
  });
}

/** Draws the quads on a 200×100 canvas, and returns what one frame uploads. */
function uploadsOf(kaboom, quads) {
  let uploads = [];
  let nextFrame = (_time: number) => {};
  const gl = mock({
    drawingBufferWidth: 200,
    drawingBufferHeight: 100,
    // Adding zero turns -0 into 0.
    bufferSubData: (_target, _offset, data) =>
      uploads.push(Array.from(data, (number) => Math.round(number * 1e4) / 1e4 + 0)),
  });
  for (const name of ["window", "ImageData", "Image", "ResizeObserver"])
    vi.stubGlobal(name, mock());
  vi.stubGlobal("document", mock({ visibilityState: "visible" }));
  vi.stubGlobal("navigator", { getGamepads: () => [] });
  vi.stubGlobal("requestAnimationFrame", (callback) => {
    nextFrame = callback;
  });

  const k = kaboom({
    canvas: mock({ getContext: () => gl }),
    global: false,
    debug: false,
    pixelDensity: 1,
    loadingScreen: false,
    background: [0, 0, 0],
  });
  const { tex } = k.makeCanvas(10, 5);
  const defaults = { tex, quad: k.quad(0.5, 0, 0.5, 1), width: 100, height: 50, fixed: true };
  k.onDraw(() => {
    for (const { x = 0, y = 0, ...rest } of quads) {
      k.drawUVQuad({ ...defaults, pos: k.vec2(x, y), ...rest });
    }
  });
  // Kaboom's first frame draws nothing.
  nextFrame(16);
  uploads = [];
  nextFrame(32);
  return uploads;
}

test.each(
  Object.entries({
    "a plain quad": [{ x: 50, y: 25 }],
    "flipped quads": [{ flipX: true }, { flipY: true }],
    "a faint quad and then a solid one": [{ opacity: 0.25 }, {}],
    "a quad with no width among others": [{}, { width: 0 }, { x: 7 }],
    "more quads than one batch holds": Array.from({ length: 2500 }, (_, x) => ({ x: x % 200 })),
  }),
)("draws %s as the published Kaboom does", (_name, quads) => {
  const expected = uploadsOf(published, quads);
  // Vertices and indices, for the quads and then for the pass that copies them to the canvas.
  expect(expected.length).toBeGreaterThanOrEqual(4);
  expect(uploadsOf(patched, quads)).toEqual(expected);
});

test("a patch that no longer applies is an error that names the file", () => {
  const folder = mkdtempSync(join(tmpdir(), "kaboom-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const stale = join(folder, "stale.patch");
  const patch = readFileSync("tools/bundle/kaboom/kaboom.patch", "utf8");
  writeFileSync(stale, patch.replace("-\tvqueue: number[]", "-\trenamed: number[]"));
  expect(() => patchedKaboom(stale)).toThrow(/stale\.patch does not apply to .*src\/gfx\.ts/);
});
