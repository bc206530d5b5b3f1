/** The signal processing, checked on simple tones. */

import { expect, test } from "vitest";
import { hit, oneShot, sustained } from "../../../tools/audio/compose.ts";
import { applyFilter } from "../../../tools/audio/filter.ts";
import { struck, type Wave } from "../../../tools/audio/instrument.ts";
import { limit } from "../../../tools/audio/limiter.ts";
import { renderSound } from "../../../tools/audio/mixer.ts";
import { encodeMp3 } from "../../../tools/audio/mp3.ts";
import { oscillate } from "../../../tools/audio/oscillator.ts";
import { peak, SAMPLE_RATE, type Signal, toSamples } from "../../../tools/audio/signal.ts";

function tone(wave: Wave, hertz: number): Signal {
  return oscillate(wave, { wave, envelope: struck(1) }, hertz, SAMPLE_RATE);
}

function strengthAt(signal: Signal, hertz: number): number {
  const turn = (2 * Math.PI * hertz) / SAMPLE_RATE;
  const along = (wave: (angle: number) => number) =>
    signal.reduce((sum, sample, index) => sum + sample * wave(turn * index), 0);
  return (2 * Math.hypot(along(Math.sin), along(Math.cos))) / signal.length;
}

const hiss = [{ wave: "noise", envelope: struck(0.2) }] as const;

test("a high saw has its harmonics and no aliases", () => {
  const saw = tone("saw", 3000);
  expect(strengthAt(saw, 6000)).toBeCloseTo(0.5);
  expect(strengthAt(saw, SAMPLE_RATE - 6 * 3000)).toBeLessThan(0.001);
});

test("a resonant low-pass filter lifts its cutoff and removes what lies above", () => {
  const saw = tone("saw", 500);
  applyFilter(saw, { type: "low", hertz: 500, resonance: 4 });
  expect(strengthAt(saw, 500)).toBeCloseTo(4, 1);
  expect(strengthAt(saw, 5000)).toBeLessThan(0.002);
});

test("the limiter holds its ceiling without flattening the wave", () => {
  const sine = tone("sine", 400);
  limit(sine, 0.5, true);
  expect(peak(sine)).toBeCloseTo(0.5, 5);
  expect(strengthAt(sine, 1200)).toBeLessThan(0.005);
});

test("what rings past a loop's end is heard at its start", () => {
  const loop = renderSound(
    sustained({ seconds: 1.8, loudness: -40 }, hit(hiss, { at: 1.55, reverb: 0.5 })),
  );
  const middle = peak(loop.subarray(toSamples(1), toSamples(1.1)));
  expect(peak(loop.subarray(0, toSamples(0.1)))).toBeGreaterThan(middle * 100);
});

test("a sound always encodes to the same bytes", async () => {
  const sound = oneShot({ seconds: 0.3, loudness: -24 }, hit(hiss, { reverb: 0.3 }));
  expect(await encodeMp3(renderSound(sound))).toEqual(await encodeMp3(renderSound(sound)));
});

test("an MP3 tells the decoder how much padding to drop", async () => {
  const file = Buffer.from(await encodeMp3(tone("sine", 440)));
  const frames = file.readUInt32BE(file.indexOf("Info") + 8);
  const added = file.readUIntBE(file.indexOf("LAME") + 21, 3);
  expect(frames * 1152 - (added >> 12) - (added & 0xfff)).toBe(SAMPLE_RATE);
});
