/**
 * The only module that knows Kaboom. There is one instance for every game, because ending one leaks
 * its canvas. The canvas stays a small whole multiple of the art's size, and CSS enlarges it.
 */

import kaboom, { type KaboomCtx } from "kaboom";
import { Failure } from "../failure.ts";
import {
  type Painter,
  proportionsOf,
  type Scene,
  type SceneSize,
  type TextureSource,
} from "./painter.ts";

export interface StageOptions {
  scene: Scene;
  /** The element that the picture fills. Its proportions decide the scene's width. */
  host: HTMLElement;
  /** False for scenery, such as the demo behind a menu. */
  isPlayfield: boolean;
  /** Called when the WebGL context is lost, before it is rebuilt. */
  onInterrupted(): void;
  onError(error: unknown): void;
}

/** The members that tools/bundle/kaboom/kaboom.patch keeps. */
type Kaboom = Pick<
  KaboomCtx,
  "width" | "height" | "onDraw" | "vec2" | "quad" | "drawUVQuad" | "makeCanvas" | "quit"
>;

/** Canvas pixels to each art pixel. More than one lets things move by less than a whole pixel. */
const MULTIPLE = { min: 2, max: 3 };

let renderer: ReturnType<typeof createRenderer> | undefined;
let mounted: StageOptions | null = null;
const resizes = new ResizeObserver(place);

// Kaboom ignores resizes while either is set, which would stretch the picture in fullscreen.
for (const name of ["fullscreenElement", "webkitFullscreenElement"]) {
  Object.defineProperty(document, name, { configurable: true, value: null });
}

/** Shows a scene in place of any other. Returns the function that takes it down. */
export function mountScene(next: StageOptions): () => void {
  renderer ??= createRenderer();
  switchTo(next);
  return () => {
    if (mounted === next) switchTo(null);
  };
}

function switchTo(next: StageOptions | null): void {
  renderer?.freeTextures();
  resizes.disconnect();
  mounted = next;
  if (next) resizes.observe(next.host);
  place();
}

/**
 * Kaboom's loop cannot be paused, so between scenes its canvas leaves the page and has no size.
 * Moved elsewhere while a style sheet loads, it would make WebKit report a loop of resizes.
 */
function place(): void {
  if (!renderer) return;
  const { root, canvas } = renderer;
  if (!mounted) {
    root.remove();
    return;
  }
  const { host, scene, isPlayfield } = mounted;
  if (root.parentElement !== host) host.append(root);
  canvas.toggleAttribute("data-playfield", isPlayfield);

  const height = heightIn(scene.size, host.clientWidth, host.clientHeight);
  const zoom = (host.clientHeight || 1) / height;
  const width = Math.round((host.clientWidth || 1) / zoom);
  const multiple = Math.min(Math.max(Math.round(zoom), MULTIPLE.min), MULTIPLE.max);
  root.style.width = `${width * multiple}px`;
  root.style.height = `${height * multiple}px`;
  root.style.transform = `scale(${zoom / multiple})`;
}

/** The scene's height in art pixels, when it is shown in a box of these proportions. */
function heightIn(size: SceneSize, across: number, down: number): number {
  const { artHeight } = proportionsOf(size, across > down);
  const filling = (size.narrowest * down) / (across || 1);
  return Math.max(Math.min(filling, size.tallest ?? 0), artHeight);
}

function createRenderer() {
  const root = document.createElement("div");
  root.style.cssText =
    "position:absolute;left:0;top:0;width:1px;height:1px;transform-origin:0 0;pointer-events:none";
  const canvas = root.appendChild(document.createElement("canvas"));
  // Creating the context first fixes its options; Kaboom's would turn on multisampling.
  if (
    !canvas.getContext("webgl", { antialias: false, depth: false, preserveDrawingBuffer: true })
  ) {
    throw new Failure({ kind: "no-graphics" });
  }
  document.body.append(root);

  const k: Kaboom = kaboom({
    root,
    canvas,
    global: false,
    debug: false,
    focus: false,
    crisp: true,
    pixelDensity: 1,
    loadingScreen: false,
    background: [20, 18, 31],
  });
  canvas.removeAttribute("tabindex");
  canvas.style.display = "block";

  const { painter, begin, freeTextures } = createPainter(k);
  k.onDraw(() => {
    // Until Kaboom hears of the new size, a scene would be the idle canvas's one huge pixel.
    if (!mounted || k.height() <= MULTIPLE.min) return;
    const { scene, onError } = mounted;
    // One exception would end Kaboom's loop for good.
    try {
      begin(k.height() / heightIn(scene.size, k.width(), k.height()));
      scene.draw(painter, Number(document.timeline.currentTime));
    } catch (error) {
      switchTo(null);
      onError(error);
    }
  });

  // After a loss Kaboom stays blank: only a new instance on a new canvas draws again.
  canvas.addEventListener("webglcontextlost", () => {
    // Quitting asks the dead context for an extension, and would throw at the null that it gets.
    Object.assign(canvas.getContext("webgl") ?? {}, { getExtension: () => ({ loseContext() {} }) });
    k.quit();
    root.remove();
    renderer = undefined;
    mounted?.onInterrupted();
    try {
      if (mounted) mountScene(mounted);
    } catch (error) {
      mounted?.onError(error);
    }
  });
  return { root, canvas, freeTextures };
}

function createPainter(k: Kaboom) {
  const textures = new Map<
    TextureSource,
    { buffer: ReturnType<typeof k.makeCanvas>; revision: number }
  >();
  // Reused for every quad: fresh options would be most of a frame's garbage.
  const quad = { pos: k.vec2(), quad: k.quad(0, 0, 1, 1), uniform: {}, fixed: true };
  // The patched `drawUVQuad` ignores some options: see the header of kaboom.patch.
  const options: Parameters<typeof k.drawUVQuad>[0] = { ...quad, width: 0, height: 0 };
  let [scale, left, top] = [1, 0, 0];

  function textureOf(picture: TextureSource) {
    let texture = textures.get(picture);
    if (!texture) {
      texture = { buffer: k.makeCanvas(picture.source.width, picture.source.height), revision: -1 };
      textures.set(picture, texture);
    }
    const { tex } = texture.buffer;
    const { revision, patches } = picture;
    if (texture.revision !== revision) tex.update(picture.source);
    else if (patches) for (const { pixels, left, top } of patches) tex.update(pixels, left, top);
    if (patches?.length) patches.length = 0;
    texture.revision = revision;
    return tex;
  }

  const painter: Painter = {
    get width() {
      return k.width() / scale;
    },
    get height() {
      return k.height() / scale;
    },
    offset(x, y) {
      [left, top] = [x, y];
    },
    draw(picture, region, x, y, opacity = 1, width = region[2], height = region[3]) {
      const texture = textureOf(picture);
      quad.pos.x = Math.round((x + left) * scale);
      quad.pos.y = Math.round((y + top) * scale);
      quad.quad.x = region[0] / texture.width;
      quad.quad.y = region[1] / texture.height;
      quad.quad.w = region[2] / texture.width;
      quad.quad.h = region[3] / texture.height;
      options.tex = texture;
      options.flipX = width < 0;
      options.width = Math.abs(width) * scale;
      options.height = height * scale;
      options.opacity = opacity;
      k.drawUVQuad(options);
    },
  };

  return {
    painter,
    begin(canvasPixelsPerArtPixel: number) {
      [scale, left, top] = [canvasPixelsPerArtPixel, 0, 0];
    },
    freeTextures() {
      for (const { buffer } of textures.values()) buffer.free();
      textures.clear();
    },
  };
}
