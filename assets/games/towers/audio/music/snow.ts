/**
 * The White Peaks: a waltz in B minor for music box, harp and sleigh bells. The motif drops a
 * fourth and drifts up again, like a flake. A horn calls under the aurora in D, and then the
 * cellos take the motif for a sleigh ride.
 */

import { music } from "../../../../../tools/audio/compose.ts";
import { type Instrument, struck } from "../../../../../tools/audio/instrument.ts";
import type { Section } from "../../../../../tools/audio/score.ts";
import { timpani } from "../../../../audio/drums.ts";
import { horn, strings } from "../../../../audio/instruments.ts";
import { pizzicato } from "../instruments.ts";

const musicBox: Instrument = [
  { wave: "sine", envelope: struck(2.2), modulator: { ratio: 1, index: 0.8, decay: 0.9 } },
  { wave: "sine", ratio: 1.003, envelope: struck(1.6), gain: 0.3 },
  { wave: "sine", ratio: 4.02, envelope: struck(0.3), gain: 0.14 },
  { wave: "noise", envelope: struck(0.01), filter: { type: "band", hertz: 4200 }, gain: 0.08 },
];

const harp: Instrument = [
  {
    wave: "saw",
    envelope: { attack: 0.003, decay: 1.4 },
    filter: { type: "low", hertz: 620, sweep: { from: 2200, seconds: 0.07 } },
  },
];

const sleighBells: Instrument = [
  {
    wave: "noise",
    grains: 260,
    envelope: { attack: 0.012, decay: 0.26 },
    filter: { type: "band", hertz: 6200, resonance: 4 },
  },
  ...[2960, 3730, 4440].map((hertz, index) => ({
    wave: "sine" as const,
    hertz,
    delay: index * 0.009,
    tremolo: { hertz: 31 + index * 7, depth: 0.8 },
    envelope: struck(0.22),
    gain: 0.16,
  })),
];

const voices = {
  melody: { instrument: musicBox, level: 1, echo: 0.1, reverb: 0.4 },
  flurry: { instrument: musicBox, level: -8, lowest: "E5", echo: 0.15, reverb: 0.45 },
  horn: { instrument: horn, level: -2, reverb: 0.45, hold: 0.95 },
  cellos: { instrument: strings, level: -1.5, reverb: 0.3 },
  aurora: { instrument: strings, level: -11, lowest: "B4", close: true, reverb: 0.5, hold: 1 },
  harp: { instrument: harp, level: -6, lowest: "E3", reverb: 0.3 },
  waltz: { instrument: harp, level: -6, lowest: "A3", close: true, reverb: 0.3 },
  bass: { instrument: pizzicato, level: -5, lowest: "F#2", reverb: 0.2 },
  sleigh: { instrument: sleighBells, level: -16, reverb: 0.25 },
  timpani: { instrument: timpani, level: -11, lowest: "F#2", reverb: 0.3 },
};

const FLAKE = "B5!:6 F#5:2 C#6:4";

const snowfall: Section = {
  chords: "Bm | Gmaj7 | Em7 | F#m | Bm | Gmaj7 | E | F#sus4",
  parts: {
    melody: `
      ${FLAKE} | D6!:4 B5:2 A5 F#5:4 | G5!:6 E5:2 B5:4 | A5:4 F#5:8
      ${FLAKE} | D6!:4 E6:2 D6 B5:4 | G#5!:6 B5:2 E5:4 | F#5:12`,
    cellos: "r:12 | % | % | % | D4?:12 | D4? | E4? | C#4?",
    waltz: "r:4 1+3+5 1+3+5? | r:4 1+3+5 3?:2 5?",
    bass: "1!:12 | 1!:8 5?:4",
    sleigh: "....x...o... | ....x...o.o.",
  },
};

const northernLights: Section = {
  chords: "D | E | Gmaj7 | D | Em7 | A | Gmaj7 | F#7",
  parts: {
    horn: `
      A4:8 F#4:4 | G#4:6 A4:2 B4:4 | D5!:8 B4:4 | A4:10 r:2
      G4:6 E4:2 B4:4 | C#5:6 A4:2 E5!:4 | D5:4 B4 F#4 | A#4:8 r:4`,
    flurry: "r:12 | % | % | r:4 8:2 5 3 1",
    aurora: "3+5:12",
    harp: "1:2 5 8 10 12 10",
    bass: "1:12",
    timpani: "1:12 | r:12 | % | % | 1?:12 | r:12 | % | r:6 1?:2 1? 1",
  },
};

const sleighRide: Section = {
  chords: "Bm | A | Gmaj7 | D | Em7 | Bm | Gmaj7 | F#m",
  parts: {
    cellos: `
      B4!:6 F#4:2 D5:4 | C#5:6 B4:2 A4:4 | G4!:6 D4:2 B4:4 | A4:8 F#4:4
      E4:6 G4:2 D5:4 | D5!:4 C#5 B4 | B4:4 A4 G4 | F#4:8 r:4`,
    flurry: "r:2 5 8 5 3 5 | r:2 3 5 3 1 3",
    melody: "r:12 | % | % | % | % | % | % | r:6 C#5?:2 F#5? A5",
    waltz: "r:4 1+3+5 1+3+5?",
    bass: "1!:8 5:4",
    sleigh: "X.o.x.o.x.o. | X.o.x.o.x.oo",
    timpani: "1:12 | r:12",
  },
};

export default music({
  tempo: 108,
  stepsInBar: 12,
  voices,
  sections: [snowfall, northernLights, sleighRide],
});
