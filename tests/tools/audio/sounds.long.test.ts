/** Every sound of every bank, rendered and measured before encoding. */

import { beforeAll, describe, expect, test } from "vitest";
import { loadBanks } from "../../../tools/audio/banks.ts";
import { MUSIC_LOUDNESS } from "../../../tools/audio/compose.ts";
import { applyFilter } from "../../../tools/audio/filter.ts";
import { unroll } from "../../../tools/audio/loop.ts";
import { averageLoudness, momentaryLoudness } from "../../../tools/audio/loudness.ts";
import { CEILING, renderSound } from "../../../tools/audio/mixer.ts";
import { peak, type Signal, toSamples } from "../../../tools/audio/signal.ts";

const banks = await loadBanks();
const sounds = Object.entries(banks).flatMap(([folder, bank]) =>
  Object.entries(bank).map(([name, sound]) => [`${folder}/${name}`, sound] as const),
);

function differences(signal: Signal): Signal {
  return signal.subarray(1).map((sample, index) => sample - (signal[index] ?? 0));
}

describe.each(sounds)("%s", (_, sound) => {
  const loops = sound.kind !== "one-shot";
  const measure = loops ? averageLoudness : momentaryLoudness;
  let signal: Signal;
  beforeAll(() => {
    signal = renderSound(sound);
  });

  test("reaches its loudness without clipping", () => {
    const wanted = sound.kind === "music" ? MUSIC_LOUDNESS : sound.loudness;
    expect(Math.abs(measure(signal) - wanted)).toBeLessThan(0.5);
    expect(peak(signal)).toBeLessThan(CEILING + 1e-6);
  });

  test("loses under 4 dB on a speaker with no bass", () => {
    const thin = signal.slice();
    applyFilter(thin, { type: "high", hertz: 250 });
    expect(measure(signal) - measure(thin)).toBeLessThan(4);
  });

  if (loops) {
    test("has no jump where one pass meets the next", () => {
      const { samples } = unroll(signal);
      const steps = differences(samples.subarray(signal.length - 200, signal.length + 1));
      expect(Math.abs(steps.at(-1) ?? 0)).toBeLessThan(peak(steps.subarray(0, -1)) * 1.5 + 1e-4);
    });

    test("loops alike however far a decoder shifts the window", () => {
      const { samples, loop } = unroll(signal);
      const around = (time: number) =>
        samples.slice(toSamples(time - 0.08), toSamples(time + 0.08));
      expect(around(loop[1])).toEqual(around(loop[0]));
    });
  } else {
    test("starts and ends in silence", () => {
      expect(Math.abs(signal[0] ?? 1)).toBeLessThan(0.001);
      expect(peak(signal.subarray(-16))).toBeLessThan(0.001);
    });
  }
});
