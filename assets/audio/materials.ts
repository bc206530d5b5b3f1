/** Layers from which impacts are built. Times are in seconds and frequencies in hertz. */

import { type Layer, struck } from "../../tools/audio/instrument.ts";

/** The weight of a blow: a tone that drops to `hertz`, saturated so that a phone can play it. */
export function thump(hertz: number, decay: number): Layer {
  const bend = { semitones: 18, seconds: decay / 8 };
  return { wave: "sine", hertz, bend, envelope: struck(decay), drive: 2.5, gain: 0.8 };
}

/** A rush of air that darkens from one cutoff to another. */
export function burst(from: number, to: number, decay: number, gain: number): Layer {
  const sweep = { from, seconds: decay / 7 };
  return {
    wave: "noise",
    filter: { type: "low", hertz: to, sweep, resonance: 1.3 },
    envelope: struck(decay),
    drive: 2,
    gain,
  };
}

/** Falling debris or sparks: `grains` pieces a second, centred on `hertz`. */
export function crackle(hertz: number, grains: number, decay: number, gain: number): Layer {
  return {
    wave: "noise",
    grains,
    filter: { type: "band", hertz, resonance: 1.5 },
    envelope: { attack: 0.004, decay },
    drive: 1.4,
    gain,
  };
}

/** A struck plate: overtones that are out of tune with each other, the high ones dying first. */
export function metal(hertz: number, decay: number): Layer[] {
  return [1, 1.51, 2.14, 2.83, 3.92].map((ratio, index) => ({
    wave: "sine",
    hertz: hertz * ratio,
    envelope: struck(decay / (1 + index * 0.3)),
    gain: 0.7 / (1 + index * 0.45),
  }));
}

/** Air that swells for `attack` seconds while its pitch travels from one frequency to another. */
export function whoosh(from: number, to: number, attack: number, decay: number): Layer {
  return {
    wave: "noise",
    filter: { type: "band", hertz: to, sweep: { from, seconds: attack }, resonance: 2.5 },
    envelope: { attack, decay },
  };
}

/** An explosion that dies away in about `seconds`. Longer ones are deeper. */
export function blast(seconds: number): Layer[] {
  return [
    thump(105 / Math.sqrt(seconds), seconds * 0.5),
    burst(9000, 2000, 0.12, 0.7),
    { ...burst(3800, 420, seconds, 1), drive: 3 },
    {
      wave: "noise",
      filter: {
        type: "band",
        hertz: 330,
        sweep: { from: 800, seconds: seconds / 4 },
        resonance: 1.6,
      },
      envelope: { attack: 0.03, decay: seconds * 1.4 },
      tremolo: { hertz: 19, depth: 0.45 },
      drive: 2.2,
      gain: 0.7,
    },
    { ...crackle(1900, 55, seconds * 1.4, 0.35), delay: 0.08 },
  ];
}
