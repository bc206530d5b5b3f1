/**
 * Gull Coast: a jig in G, in six-eight, for concertina, guitar and frame drum. The motif skips up
 * to the octave and rocks back through F, like a boat. A whistle sings a hauling song, the tide
 * goes slack under a steel pan, and the jig returns.
 */

import { music } from "../../../../../tools/audio/compose.ts";
import { type Instrument, type Layer, struck } from "../../../../../tools/audio/instrument.ts";
import type { Section } from "../../../../../tools/audio/score.ts";
import { tom, woodblock } from "../../../../audio/drums.ts";
import { fife, pluck, tuba } from "../../../../audio/instruments.ts";
import { whoosh } from "../../../../audio/materials.ts";

const reed: Layer = {
  wave: "pulse",
  envelope: { attack: 0.022, decay: 0.5, sustain: 0.7, release: 0.1 },
  filter: { type: "low", hertz: 1300, opens: 0.8 },
};

/** Two reeds, tuned a little apart so that they beat. */
const concertina: Instrument = [reed, { ...reed, wave: "saw", ratio: 1.005, gain: 0.55 }];

const steelPan: Instrument = [
  { wave: "sine", envelope: { attack: 0.004, decay: 1.1 } },
  { wave: "sine", ratio: 2.004, envelope: { attack: 0.025, decay: 0.8 }, gain: 0.6 },
  { wave: "sine", ratio: 3.01, envelope: { attack: 0.012, decay: 0.35 }, gain: 0.25 },
  { wave: "noise", envelope: struck(0.02), filter: { type: "band", hertz: 1500 }, gain: 0.15 },
];

const voices = {
  melody: { instrument: concertina, reverb: 0.2, hold: 0.8 },
  whistle: { instrument: fife, level: -1.5, reverb: 0.3, hold: 0.88 },
  pan: { instrument: steelPan, level: 0.5, reverb: 0.35 },
  bellows: { instrument: concertina, level: -8, lowest: "A3", close: true, reverb: 0.25 },
  guitar: { instrument: pluck, level: -7, lowest: "G3", close: true, reverb: 0.2 },
  picking: { instrument: pluck, level: -7, lowest: "E3", reverb: 0.3 },
  bass: { instrument: tuba, level: -5, lowest: "E2", hold: 0.65 },
  drum: { instrument: tom, level: -9, lowest: "D3", reverb: 0.12 },
  bones: { instrument: woodblock, level: -16, lowest: "D6", reverb: 0.15 },
  surf: { instrument: [whoosh(500, 1900, 1.1, 4)], level: -18, reverb: 0.4 },
};

const SKIP = "B4:3 C5:1 D5:2 G5!:4 D5:2";
const BREAKER = "X........... | r:12 | % | %";

const jig: Section = {
  chords: "G | F C | G | D | G | F C | Am D | G",
  parts: {
    melody: `
      ${SKIP} | F5!:4 C5:2 E5:4 C5:2 | B4:3 C5:1 D5:2 B4 A4 G4 | A4!:6 D4:2 F#4 A4
      ${SKIP} | F5:2 G5 A5 G5!:4 E5:2 | C5:3 D5:1 E5:2 D5 C5 A4 | G4!:8 r:4`,
    guitar: "r:2 1+3+5? 1+3+5 r 1+3+5? 1+3+5",
    bass: "1!:6 5 | 1!:6 1",
    drum: "X...o.x...o. | X...o.x.o.o. | X...o.x...o. | X.o.o.x.oox.",
  },
};

const hauling: Section = {
  chords: "Em | C | G | D | Em | C | Am | D",
  parts: {
    whistle: `
      E5:6 B5!:4 A5:2 | G5:3 A5:1 G5:2 E5:6 | D5:6 G5!:4 A5:2 | F#5:3 G5:1 F#5:2 D5:6
      E5:6 B5!:4 D6:2 | C6:3 B5:1 A5:2 G5:6 | A5:4 E5:2 C5 D5 E5 | D5:8 r:4`,
    bellows: "1+3+5!:5 r:1 1+3+5?:3 r",
    bass: "1!:10 5:2 | 1!:6 5:4 3:2",
    drum: "X.........o. | X.....x...o.",
    bones: "......x.o.o. | ......x...oo",
  },
};

const slackWater: Section = {
  chords: "Cmaj7 | Bm7 | Am7 | G | Cmaj7 | Bm7 | F | D7",
  parts: {
    pan: `
      E5:3 F#5:1 G5:2 B5!:6 | A5:4 F#5:2 D5:6 | C5:3 D5:1 E5:2 G5!:4 E5:2 | D5:4 B4:2 r:6
      E5:3 F#5:1 G5:2 B5!:4 C6:2 | D6!:4 A5:2 F#5:6 | A5:4 F5:2 C5:4 F5:2 | F#5:6 r`,
    melody: "r:12 | % | % | r:6 G4?:2 A4? B4? | G4?:12 | F#4? | A4? | A4?:6 D4:2 F#4 A4",
    picking: "1:2 5 8 10 8 5",
    bass: "1:12",
    drum: "o........... | % | % | % | % | % | x.....o...o. | x.o.o.x.oox.",
    surf: BREAKER,
  },
};

const homePort: Section = {
  chords: jig.chords,
  parts: {
    ...jig.parts,
    whistle: `
      r:6 B5?:6 | A5?:6 G5? | G5?:12 | F#5?:6 r
      r:6 B5?:6 | C6?:6 C6?:4 G5?:2 | A5?:6 F#5? | G5?:8 r:4`,
    pan: "r:12 | % | % | % | % | % | % | r:4 D5?:2 G5? D5? A4?",
    bones: "x.o.o.x.o.o. | x.o.o.x.ooo.",
  },
};

export default music({
  tempo: 144,
  stepsInBar: 12,
  voices,
  sections: [jig, hauling, slackWater, homePort],
});
