/** Counts what a page holds on to once its garbage has been collected. */

import type { CDPSession, Page } from "@playwright/test";
import { eventually } from "./arcade.ts";

/** Runs in the page. Weak references keep nothing alive. */
function watchResources(): void {
  const textures = new Set<WebGLTexture>();
  const canvases: WeakRef<object>[] = [];
  const sounds: { buffer: WeakRef<object>; fileBytes: number }[] = [];

  const { createTexture, deleteTexture } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.createTexture = function () {
    const texture = createTexture.call(this);
    textures.add(texture);
    return texture;
  };
  WebGLRenderingContext.prototype.deleteTexture = function (texture) {
    textures.delete(texture);
    deleteTexture.call(this, texture);
  };
  const { createElement } = Document.prototype;
  Document.prototype.createElement = function (name) {
    const element = createElement.call(this, name);
    if (name === "canvas") canvases.push(new WeakRef(element));
    return element;
  };
  const { decodeAudioData } = BaseAudioContext.prototype;
  BaseAudioContext.prototype.decodeAudioData = async function (bytes) {
    const fileBytes = bytes.byteLength;
    const buffer = await decodeAudioData.call(this, bytes);
    // The renderer decodes a sound of its own, in a context that is closed at once.
    if (this.state !== "closed") sounds.push({ buffer: new WeakRef(buffer), fileBytes });
    return buffer;
  };

  window.countResources = () => ({
    textures: textures.size,
    shownCanvases: document.querySelectorAll("canvas").length,
    canvases: canvases.filter((canvas) => canvas.deref()).length,
    soundFiles: sounds.filter(({ buffer }) => buffer.deref()).map(({ fileBytes }) => fileBytes),
  });
}

/** Playwright has no session for a worker, so the page's own passes the messages on. */
async function workerHeap(devTools: CDPSession): Promise<number> {
  const { targetInfos } = await devTools.send("Target.getTargets");
  const { targetId } = targetInfos.find(({ type }) => type === "worker");
  const { sessionId } = await devTools.send("Target.attachToTarget", { targetId });
  const messages = [];
  devTools.on("Target.receivedMessageFromTarget", ({ message }) => {
    messages.push(JSON.parse(message));
  });
  async function ask(method: string) {
    const id = messages.length;
    const message = JSON.stringify({ id, method });
    await devTools.send("Target.sendMessageToTarget", { sessionId, message });
    const answer = () => messages.find((one) => one.id === id);
    await eventually(answer, method).toBeDefined();
    if (answer().error) throw new Error(`${method}: ${answer().error.message}`);
    return answer().result;
  }
  await ask("HeapProfiler.collectGarbage");
  const { usedSize } = await ask("Runtime.getHeapUsage");
  await devTools.send("Target.detachFromTarget", { sessionId });
  return usedSize;
}

/** Call it before the app is opened. */
export async function startTally(page: Page) {
  await page.addInitScript(watchResources);
  const devTools = await page.context().newCDPSession(page);
  const audioNodes = new Set<string>();
  devTools.on("WebAudio.audioNodeCreated", ({ node }) => audioNodes.add(node.nodeId));
  devTools.on("WebAudio.audioNodeWillBeDestroyed", ({ nodeId }) => audioNodes.delete(nodeId));
  await devTools.send("WebAudio.enable");

  return {
    async count() {
      await devTools.send("HeapProfiler.collectGarbage");
      const { nodes, jsEventListeners: listeners } = await devTools.send("Memory.getDOMCounters");
      const resources = await page.evaluate("countResources()");
      const workers = page.workers().length;
      return { ...resources, nodes, listeners, workers, audioNodes: audioNodes.size };
    },
    /** In bytes. */
    async heaps() {
      const { usedSize } = await devTools.send("Runtime.getHeapUsage");
      return { page: usedSize, worker: await workerHeap(devTools) };
    },
  };
}
