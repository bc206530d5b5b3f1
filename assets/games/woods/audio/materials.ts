/** Layers from which the wood's noises are built. Times are in seconds, frequencies in hertz. */

import { type Layer, struck } from "../../../../tools/audio/instrument.ts";

/** A knuckle on hollow wood. */
export function knock(hertz: number, decay: number): Layer[] {
  return [
    { wave: "sine", hertz, bend: { semitones: 5, seconds: 0.008 }, envelope: struck(decay) },
    { wave: "sine", hertz: hertz * 2.4, envelope: struck(decay / 2), gain: 0.5 },
    {
      wave: "noise",
      filter: { type: "band", hertz: hertz * 3, resonance: 2 },
      envelope: struck(decay / 3),
      gain: 0.6,
    },
  ];
}

/** Dry leaves. */
export function rustle(hertz: number, decay: number): Layer {
  return {
    wave: "noise",
    grains: 900,
    filter: { type: "band", hertz, resonance: 0.9 },
    envelope: { attack: 0.008, decay },
    drive: 1.5,
  };
}

/** A soft whistle that slides towards `hertz` from so many semitones away. */
export function glide(hertz: number, semitones: number, decay: number): Layer {
  return {
    wave: "triangle",
    hertz,
    bend: { semitones, seconds: decay / 5 },
    filter: { type: "low", hertz: 3200 },
    envelope: { attack: decay / 12, decay },
  };
}

/** Wood that sticks and slips about `rate` times a second, ringing at `hertz`. */
export function creak(rate: number, hertz: number, seconds: number): Layer {
  return {
    wave: "saw",
    hertz: rate,
    bend: { semitones: -9, seconds: seconds / 2 },
    vibrato: { hertz: 9, semitones: 0.8 },
    filter: { type: "band", hertz, sweep: { from: hertz * 0.7, seconds }, resonance: 7 },
    envelope: { attack: seconds / 2, decay: seconds },
    drive: 1.5,
  };
}
