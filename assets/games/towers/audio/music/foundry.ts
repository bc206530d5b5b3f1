/**
 * The Clockworks: A minor in seven-eight, a gear with a tooth missing. A steam organ hammers twice
 * and jumps a fifth, over pistons that count two, two, three. Struck pipes turn the count round to
 * three, two, two, and the brass pours out a broad tune.
 */

import { music } from "../../../../../tools/audio/compose.ts";
import { type Instrument, type Layer, struck } from "../../../../../tools/audio/instrument.ts";
import type { Section } from "../../../../../tools/audio/score.ts";
import { hat, kick, tom } from "../../../../audio/drums.ts";
import { bass, brass, horn } from "../../../../audio/instruments.ts";
import { whoosh } from "../../../../audio/materials.ts";
import { anvil, tick } from "../instruments.ts";

const rank: Layer = {
  wave: "triangle",
  envelope: { attack: 0.012, decay: 0.3, sustain: 0.75, release: 0.1 },
  filter: { type: "low", hertz: 3200 },
  tremolo: { hertz: 6.3, depth: 0.18 },
};

/** Ranks at the unison, the octaves and the twelfth, and the chiff of the valve. */
const steamOrgan: Instrument = [
  rank,
  { ...rank, wave: "square", ratio: 0.5, filter: { type: "low", hertz: 1400 }, gain: 0.3 },
  { ...rank, ratio: 2.003, gain: 0.45 },
  { ...rank, wave: "sine", ratio: 3, gain: 0.18 },
  { wave: "noise", envelope: struck(0.06), filter: { type: "band", hertz: 2400 }, gain: 0.25 },
];

const pipes: Instrument = [
  {
    wave: "sine",
    envelope: struck(0.7),
    modulator: { ratio: 3.5, index: 1.4, decay: 0.3 },
    filter: { type: "low", hertz: 4200 },
  },
  { wave: "sine", ratio: 2, envelope: struck(0.35), gain: 0.3 },
];

const voices = {
  melody: { instrument: steamOrgan, reverb: 0.28, hold: 0.72 },
  pipes: { instrument: pipes, level: -0.5, reverb: 0.3 },
  cogs: { instrument: pipes, level: -9, lowest: "E4", reverb: 0.25 },
  horns: { instrument: horn, level: -1, reverb: 0.35, hold: 0.95 },
  stabs: { instrument: brass, level: -8, lowest: "G3", close: true, reverb: 0.2, hold: 0.6 },
  bass: { instrument: bass, level: -4.5, lowest: "F2", hold: 0.6 },
  piston: { instrument: kick, level: -8 },
  boiler: { instrument: tom, level: -10, lowest: "A2", reverb: 0.2 },
  anvil: { instrument: anvil, level: -12, lowest: "E5", reverb: 0.3 },
  ratchet: { instrument: tick, level: -16, lowest: "A5", reverb: 0.1 },
  valve: { instrument: hat, level: -19 },
  steam: { instrument: [whoosh(2200, 4600, 0.16, 0.7)], level: -16, reverb: 0.3 },
};

const HAMMER = "A4!:2 A4 E5!:4 D5:2 C5 D5";
const VENT = "r:14 | % | % | ........X.....";

const assemblyLine: Section = {
  chords: "Am | Am | F | G | Am | Am | Bb | E",
  parts: {
    melody: `
      ${HAMMER} | E5!:2 G5 E5 C5 A4:6 | F4!:2 F4 C5!:4 B4:2 A4 C5 | D5!:4 B4 G4 r:2
      ${HAMMER} | E5!:2 G5 A5!:4 E5:6 | F5!:2 F5 D5:4 Bb4:2 C5 D5 | E5!:4 B4 G#4 r:2`,
    stabs: "r:2 1+3+5 r 1+3+5 r 1+3+5 1+3+5?",
    bass: "1!:2 1 8 1 5! 1 8",
    piston: "X.......x.....",
    anvil: "....x......... | ....x.......o.",
    valve: "o.x.o.x.o.x.x.",
    steam: VENT,
  },
};

const gearTrain: Section = {
  chords: "Dm | Am | Dm | Am | Gm | Dm | F | E",
  parts: {
    pipes: `
      D5!:2 E5 F5 A5! F5 E5! D5 | C5!:2 D5 E5 A4!:4 r | D5!:2 E5 F5 A5! F5 C6! A5 | B5!:2 A5 G5 E5!:4 r
      G5!:2 A5 Bb5 D5! G5 Bb4! D5 | F5!:2 G5 A5 D5!:4 A4 | A4!:2 C5 F5 A5! F5 C5! A4 | B4!:2 E5 G#5 B5!:4 r`,
    melody: "r:14 | r:10 E4?:2 E4? | A4?:6 r:8 | r:10 A4?:2 A4? | D5?:6 r:8 | r:14 | % | %",
    horns: "F4?:14 | E4? | F4? | C4? | Bb3? | A3? | C4? | B3?",
    bass: "1!:6 5:4 8",
    piston: "x.............",
    boiler: "......x...o... | % | % | ......x.o.xoxx",
    ratchet: "X.o.o.x.o.x.oo",
  },
};

const thePour: Section = {
  chords: "F | G | Em | Am | Dm | C | Bb | E7",
  parts: {
    horns: `
      F4!:2 F4 C5!:10 | B4:4 A4 G4:6 | E4!:2 E4 B4!:10 | C5:4 B4 A4:6
      D4!:2 F4 D5!:10 | E5!:4 D5 C5:6 | D5:4 Bb4 F4:6 | G#4!:8 E4:4 r:2`,
    melody: "r:14 | % | % | % | r:8 A5?:2 F5? A5? | G5?:14 | F5? | E5?:4 r D5:2 C5 B4",
    cogs: "1!:2 5 8! 5 10! 8 5",
    bass: "1!:2 1 5 1 8! 5 3",
    piston: "X...x...X.....",
    boiler: "..........o.x. | % | % | ......o.x.xoxx",
    anvil: "........X..... | r:14",
    valve: "o.x.o.x.o.xox.",
    steam: VENT,
  },
};

export default music({
  tempo: 126,
  stepsInBar: 14,
  voices,
  sections: [assemblyLine, gearTrain, thePour],
});
