/**
 * Lantern Marsh: a slow shuffle in E minor, three steps to a beat. A clarinet tiptoes up to the
 * flattened fifth and slips off it, a banjo answers, and frogs keep time. Then the wisps sing on a
 * musical saw, over a walking bass.
 */

import { music } from "../../../../../tools/audio/compose.ts";
import { type Instrument, struck } from "../../../../../tools/audio/instrument.ts";
import type { Section } from "../../../../../tools/audio/score.ts";
import { kick } from "../../../../audio/drums.ts";
import { marimba } from "../../../../audio/instruments.ts";
import { pizzicato } from "../instruments.ts";

const clarinet: Instrument = [
  {
    wave: "square",
    envelope: { attack: 0.03, decay: 0.7, sustain: 0.7, release: 0.14 },
    filter: { type: "low", hertz: 750, opens: 1.3 },
    bend: { semitones: -0.6, seconds: 0.035 },
    vibrato: { hertz: 4.8, semitones: 0.14, onset: 0.6 },
  },
];

const musicalSaw: Instrument = [
  {
    wave: "triangle",
    envelope: { attack: 0.11, decay: 2.5, sustain: 0.6, release: 0.5 },
    filter: { type: "low", hertz: 1800 },
    bend: { semitones: -1.5, seconds: 0.05 },
    vibrato: { hertz: 5.6, semitones: 0.35, onset: 0.5 },
  },
];

const banjo: Instrument = [
  {
    wave: "saw",
    envelope: struck(0.55),
    bend: { semitones: 0.4, seconds: 0.015 },
    filter: { type: "band", hertz: 1100, sweep: { from: 2800, seconds: 0.04 }, resonance: 1.2 },
  },
  { wave: "triangle", envelope: struck(0.3), gain: 0.4 },
];

const frog: Instrument = [
  {
    wave: "pulse",
    bend: { semitones: -4, seconds: 0.06 },
    tremolo: { hertz: 42, depth: 1 },
    filter: { type: "band", hertz: 900, sweep: { from: 450, seconds: 0.05 }, resonance: 4 },
    envelope: { attack: 0.05, decay: 0.3 },
  },
];

const drip: Instrument = [
  {
    wave: "sine",
    bend: { semitones: -12, seconds: 0.018 },
    filter: { type: "low", hertz: 3000 },
    envelope: { attack: 0.003, decay: 0.14 },
  },
];

const brush: Instrument = [
  {
    wave: "noise",
    filter: { type: "band", hertz: 3400, resonance: 0.9 },
    envelope: { attack: 0.014, decay: 0.2 },
  },
];

const voices = {
  melody: { instrument: clarinet, reverb: 0.25, hold: 0.82 },
  wisps: { instrument: musicalSaw, level: -1.5, echo: 0.12, reverb: 0.5, hold: 0.95 },
  banjo: { instrument: banjo, level: -4, reverb: 0.25 },
  strum: { instrument: banjo, level: -8, lowest: "G3", close: true, reverb: 0.2 },
  logs: { instrument: marimba, level: -8, lowest: "A3", reverb: 0.3 },
  bass: { instrument: pizzicato, level: -2.5, lowest: "E2", reverb: 0.1 },
  frog: { instrument: frog, level: -11, lowest: "E3", reverb: 0.3 },
  drips: { instrument: drip, level: -15, lowest: "B5", echo: 0.35, reverb: 0.5 },
  brush: { instrument: brush, level: -15, reverb: 0.15 },
  kick: { instrument: kick, level: -12 },
};

const TIPTOE = "r:2 B3:1 E4:2 G4:1 Bb4! A4:2 G4 E4:1";

const reeds: Section = {
  chords: "Em7 | A7 | Em7 | B7 | Em7 | A7 | C7 B7 | Em7",
  parts: {
    melody: `
      ${TIPTOE} | G4:2 A4!:1 r:2 C#4:4 r:3
      r:2 B3:1 E4:2 G4:1 B4:2 D5!:1 B4:2 A4:1 | F#4:2 A4!:1 r:2 D#4:4 r:3
      ${TIPTOE} | G4:2 A4:1 r:2 E5!:4 C#5:2 A4:1
      Bb4!:2 G4:1 E4:2 G4:1 F#4:2 D#4:1 B3:2 D#4:1 | E4!:6 r`,
    banjo: `
      r:12 | r:8 E5:1 G5 E5 C#5 | B4:3 r:9 | r:8 B4:1 D#5 F#5 A5
      G5:3 r:9 | r:12 | % | r:5 B4:1 E5 G5 E5 D5:2 B4:1`,
    strum: "r:3 3+5+7 r 3+5+7:2 3+5+7?:1",
    bass: "1!:5 1?:1 5:3 8 | 1!:5 1?:1 5:3 3",
    frog: "r:12 | .........x.X | r:12 | r:12",
    drips: "r:12 | % | % | r:3 1:9",
    brush: "o..x.oo..x.o",
    kick: "X.....x.....",
  },
};

const willOWisps: Section = {
  chords: "Am7 | Em7 | Fmaj7 | Em7 | Am7 | Cmaj7 | F#m7b5 | B7",
  parts: {
    wisps: `
      E5:6 G5:3 A5:2 G5:1 | B5!:5 G5:1 E5:6 | A5:6 E5:3 C5:2 D5:1 | B4:7 r:5
      E5:6 G5:3 A5:2 C6:1 | B5!:5 G5:1 E5:3 G5 | A5:5 F#5:1 E5:3 C5 | D#5:6 r`,
    melody: `
      r:12 | % | % | r:5 B3?:1 E4?:2 G4?:1 Bb4 A4?:2
      C4?:12 | E4? | C4?:6 A3? | B3?:5 A4:1 F#4:2 D#4:1 C4:3`,
    logs: "r:2 5:1 7:2 10:1 r:2 8:1 7:2 5?:1 | r:2 3:1 5:2 7:1 r:3 5?",
    bass: "1!:3 3 5 7 | 8!:3 7 5 3:2 5?:1",
    frog: "...x.......o | ...x.....x.X",
    drips: "r:9 5:3 | r:12 | r:5 5:7 | r:12",
    brush: "...x.....x.o | % | % | ...x.o..oxoo",
    kick: "x........... | x..........o",
  },
};

export default music({ tempo: 72, stepsInBar: 12, voices, sections: [reeds, willOWisps] });
