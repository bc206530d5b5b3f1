/** Hears what the page really plays: which files start and stop, and whether a signal comes out. */

import type { Page } from "@playwright/test";

interface Heard {
  /** The names of all sounds that have started. */
  started: string[];
  /** Of those, the ones that repeat and have not been told to stop. */
  looping: string[];
  isRunning: boolean;
  isAudible: boolean;
}

/** Call it before the app is opened. */
export async function listenTo(page: Page): Promise<() => Promise<Heard>> {
  await page.addInitScript(() => {
    const names = new WeakMap<object, string | undefined>();
    const started: string[] = [];
    const looping = new Map<object, string>();
    let meter: AnalyserNode | undefined;

    const { arrayBuffer } = Response.prototype;
    Response.prototype.arrayBuffer = async function () {
      const bytes = await arrayBuffer.call(this);
      names.set(bytes, /([^/]+)-[\w-]{8}\.mp3$/.exec(this.url)?.[1]);
      return bytes;
    };
    const { decodeAudioData } = BaseAudioContext.prototype;
    BaseAudioContext.prototype.decodeAudioData = async function (bytes) {
      const buffer = await decodeAudioData.call(this, bytes);
      names.set(buffer, names.get(bytes));
      return buffer;
    };
    const { start, stop } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...times) {
      start.apply(this, times);
      const name = this.buffer && names.get(this.buffer);
      if (name) started.push(name);
      if (name && this.loop) looping.set(this, name);
    };
    AudioBufferSourceNode.prototype.stop = function (...times) {
      stop.apply(this, times);
      looping.delete(this);
    };
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (this: AudioNode, ...parameters: unknown[]) {
      // The first context is the arcade's. The renderer makes one later and closes it.
      if (parameters[0] instanceof AudioDestinationNode && !meter) {
        meter = new AnalyserNode(this.context);
        Reflect.apply(connect, this, [meter]);
      }
      return Reflect.apply(connect, this, parameters);
    };

    const hear = (): Heard => {
      const samples = new Float32Array(2048);
      meter?.getFloatTimeDomainData(samples);
      const isRunning = meter?.context.state === "running";
      const isAudible = isRunning && samples.some((sample) => Math.abs(sample) > 0.001);
      return { started, looping: [...looping.values()].sort(), isRunning, isAudible };
    };
    Object.assign(window, { hear, takeCall: () => meter.context.suspend() });
  });
  return () => page.evaluate<Heard>("hear()");
}
