/**
 * The audio context and its two volume controls. Browsers keep a context silent until a gesture,
 * and iPhones stop it for a call, so every gesture tries to start it again.
 */

import { listenToPads } from "../input/gamepads.ts";
import { Observable } from "../observable.ts";
import { settings } from "../storage/settings.ts";

export interface Output {
  context: AudioContext;
  music: GainNode;
  effects: GainNode;
}

/** Seconds of gain smoothing, to avoid clicks. */
const SMOOTHING = 0.03;
/** The share of its volume at which music goes on under the pause screen. */
const DUCKED = 0.35;
/** A running context whose clock stands still for this long is dead. */
const FROZEN_MS = 1000;

/** Counts the contexts that were replaced. Whatever was playing in one has ended without an event. */
export const outputsReplaced = new Observable(0);

let output: Output | null | undefined;
let isDucked = false;
let clockCheck: ReturnType<typeof setTimeout> | undefined;

/** Null where the browser has no audio. */
export function getOutput(): Output | null {
  if (output !== undefined) return output;
  try {
    const context = new AudioContext();
    // No one file clips, but several together could.
    const limiter = new DynamicsCompressorNode(context, { threshold: -4, knee: 3, ratio: 20 });
    limiter.connect(context.destination);
    const [music, effects] = [context.createGain(), context.createGain()];
    for (const bus of [music, effects]) {
      bus.gain.value = 0;
      bus.connect(limiter);
    }
    output = { context, music, effects };
    applyVolumes();
  } catch {
    output = null;
  }
  return output;
}

export function duckMusic(ducked: boolean): void {
  isDucked = ducked;
  applyVolumes();
}

function applyVolumes(): void {
  if (!output) return;
  const { muted, musicVolume, effectsVolume } = settings.value;
  // Squaring makes the slider feel even.
  const gainFor = (percent: number) => (muted ? 0 : (percent / 100) ** 2);
  const now = output.context.currentTime;
  output.music.gain.setTargetAtTime(gainFor(musicVolume) * (isDucked ? DUCKED : 1), now, SMOOTHING);
  output.effects.gain.setTargetAtTime(gainFor(effectsVolume), now, SMOOTHING);
}

function wake(): void {
  const context = getOutput()?.context;
  if (!context || document.hidden) return;
  if (context.state === "running") watchClock(context);
  else
    context.resume().then(
      () => watchClock(context),
      () => undefined,
    );
}

/** After an app switch, an iPhone's context may say that it runs and stay silent for good. */
function watchClock(context: AudioContext): void {
  if (clockCheck) return;
  const before = context.currentTime;
  clockCheck = setTimeout(() => {
    clockCheck = undefined;
    if (context.state !== "running" || context.currentTime > before) return;
    context.close().catch(() => undefined);
    // The new context starts by itself or at the next gesture, which checks its clock in turn.
    output = undefined;
    outputsReplaced.set(outputsReplaced.value + 1);
  }, FROZEN_MS);
}

export function startAudio(): void {
  for (const type of ["pointerdown", "pointerup", "touchend", "click", "keydown"]) {
    addEventListener(type, wake, { capture: true });
  }
  listenToPads(wake);
  document.addEventListener("visibilitychange", () => {
    // A check from before the app switch would count the time that passed then.
    clearTimeout(clockCheck);
    clockCheck = undefined;
    if (document.hidden) output?.context.suspend().catch(() => undefined);
    else if (output) wake();
  });
  settings.subscribe(applyVolumes);
}
