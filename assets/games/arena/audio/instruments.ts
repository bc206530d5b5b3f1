/** The stadium's synthesisers and drum machine. Times are in seconds and frequencies in hertz. */

import { type Instrument, type Layer, struck } from "../../../../tools/audio/instrument.ts";

const beam: Layer = {
  wave: "saw",
  envelope: { attack: 0.005, decay: 0.5, sustain: 0.7, release: 0.14 },
  filter: { type: "low", hertz: 2300, sweep: { from: 5200, seconds: 0.09 }, resonance: 1.2 },
  bend: { semitones: -1, seconds: 0.012 },
  vibrato: { hertz: 6, semitones: 0.16, onset: 0.5 },
};

/** Three saws slightly apart, over a square an octave down. */
export const lead: Instrument = [
  beam,
  { ...beam, ratio: 1.006, gain: 0.45 },
  { ...beam, ratio: 0.995, gain: 0.35 },
  { ...beam, wave: "square", ratio: 0.5, filter: { type: "low", hertz: 1300 }, gain: 0.45 },
];

/** A resonant filter snapping shut, which makes each note say "ow". */
export const squelch: Instrument = [
  {
    wave: "saw",
    envelope: { attack: 0.003, decay: 0.4, sustain: 0.5, release: 0.06 },
    filter: { type: "low", hertz: 620, sweep: { from: 3600, seconds: 0.07 }, resonance: 4.5 },
    drive: 2,
  },
];

export const blip: Instrument = [
  {
    wave: "square",
    envelope: { attack: 0.002, decay: 0.24 },
    filter: { type: "low", hertz: 1200, sweep: { from: 4200, seconds: 0.035 }, resonance: 1.6 },
  },
];

/** An electric piano with a glassy strike. */
export const glass: Instrument = [
  {
    wave: "sine",
    envelope: { attack: 0.005, decay: 2.6, sustain: 0.1, release: 0.5 },
    modulator: { ratio: 1, index: 1.3, decay: 2.4 },
    filter: { type: "low", hertz: 3200 },
  },
  { wave: "sine", ratio: 4, envelope: struck(0.22), gain: 0.1 },
];

const glow: Layer = {
  wave: "saw",
  envelope: { attack: 0.35, decay: 1, sustain: 0.9, release: 0.9 },
  filter: { type: "low", hertz: 1300, sweep: { from: 450, seconds: 0.7 }, resonance: 1.2 },
};

export const pad: Instrument = [
  { ...glow, ratio: 0.997 },
  { ...glow, ratio: 1.004, gain: 0.7 },
];

const surge: Layer = {
  wave: "saw",
  envelope: { attack: 0.03, decay: 0.4, sustain: 0.6, release: 0.09 },
  filter: { type: "low", hertz: 800, opens: 1.7 },
};

/** Chords that swell between the strokes of the kick drum. */
export const pump: Instrument = [surge, { ...surge, ratio: 1.008, gain: 0.8 }];

export const roundBass: Instrument = [
  {
    wave: "square",
    envelope: { attack: 0.008, decay: 1.2, sustain: 0.45, release: 0.15 },
    filter: { type: "low", hertz: 480, sweep: { from: 900, seconds: 0.1 } },
  },
  { wave: "triangle", ratio: 2, envelope: { attack: 0.008, decay: 1 }, gain: 0.6 },
];

const palm: Layer = {
  wave: "noise",
  envelope: struck(0.04),
  filter: { type: "band", hertz: 1400, resonance: 1.5 },
};

/** Three hands, not quite together. */
export const clap: Instrument = [
  { ...palm, gain: 0.7 },
  { ...palm, delay: 0.011, gain: 0.8 },
  { ...palm, delay: 0.022, envelope: struck(0.24) },
];

export const openHat: Instrument = [
  { wave: "noise", envelope: struck(0.26), filter: { type: "band", hertz: 7000, resonance: 1.8 } },
];

/** Noise that climbs for about a bar, to announce the next section. */
export const riser: Instrument = [
  {
    wave: "noise",
    envelope: { attack: 1.6, decay: 0.5 },
    filter: { type: "band", hertz: 7000, sweep: { from: 300, seconds: 1.1 }, resonance: 3 },
  },
];

/** Thousands of voices and hands, swelling for `attack` seconds. */
export function crowd(attack: number, decay: number): Instrument {
  const envelope = { attack, decay };
  const vowel = (hertz: number, gain: number): Layer => ({
    wave: "noise",
    filter: { type: "band", hertz, sweep: { from: hertz * 0.7, seconds: attack }, resonance: 4 },
    envelope,
    gain,
  });
  return [
    vowel(720, 1),
    vowel(1180, 0.7),
    vowel(2600, 0.2),
    { wave: "noise", grains: 160, filter: { type: "band", hertz: 1900 }, envelope, gain: 0.4 },
  ];
}

/** A motor losing its supply: it sinks two octaves to `hertz`, stuttering. */
export function powerDown(hertz: number, seconds: number): Instrument {
  return [
    {
      wave: "pulse",
      hertz,
      bend: { semitones: 24, seconds: seconds / 3 },
      tremolo: { hertz: 22, depth: 0.6 },
      filter: { type: "low", hertz: 700, sweep: { from: 3200, seconds: seconds / 2 } },
      envelope: { attack: 0.01, decay: seconds * 2 },
    },
  ];
}
