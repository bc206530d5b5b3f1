/** The Run: the lullaby in E minor, stretched over galloping drums. */

import { music } from "../../../../../tools/audio/compose.ts";
import type { Section } from "../../../../../tools/audio/score.ts";
import { fiddle } from "../instruments.ts";
import { BAND } from "./band.ts";

const FLIGHT = `
  G4:4 B4:2 F#5!:4 E5:2 | C5:4 E5:2 B4:6 | G4:2 B4 E5 G5! F#5 E5 | F#5:4 D5:2 A4:6
  G4:4 B4:2 F#5!:4 E5:2 | C5:4 E5:2 G5!:6 | A5!:2 G5 F#5 E5 F#5 G5 | F#5!:6 D#5:4 r:2`;

const HOOVES = {
  strum: "1+5!:4 1+5?:2 1+3+5:4 1+5?:2",
  bass: "1!:3 r:1 1:2 1!:3 r:1 5:2",
  drum: "X.....X.....",
  bongo: "..o.x...o.x. | % | % | ..x.x.xoxoX.",
  shaker: "x.o.x.x.o.x.",
};

const chase: Section = {
  chords: "Em | Am Em | Em | D | Em | C | Am | B",
  parts: { ...HOOVES, melody: FLIGHT },
};

const closer: Section = {
  chords: chase.chords,
  parts: {
    ...HOOVES,
    melody: FLIGHT,
    flute: "B5:12 | A5:6 G5 | B5:12 | A5:6 F#5 | G5:6 B5 | C6:12 | C6:6 A5 | B5:10 r:2",
    block: "x...o.x...o.",
  },
};

const open: Section = {
  chords: "C | D | G | Em | Am | Em | F | B",
  parts: {
    ...HOOVES,
    flute: `
      E5!:6 G5 | A5!:10 F#5:2 | B4:4 D5:2 A5!:4 G5:2 | E5!:10 r:2
      C5:4 E5:2 B5!:4 A5:2 | G5!:6 E5 | F5:4 A5:2 C6!:6 | B5!:10 r:2`,
    box: "1?:2 3? 5? 8 5? 3?",
    pad: "1+3+5:12",
  },
};

const breathless: Section = {
  chords: "Em | F | Em | F | Am | C | B | B7",
  parts: {
    ...HOOVES,
    melody: `
      E4:2 r E4 G4 r B4 | C5!:4 A4:2 r:6 | E4:2 r E4 G4 r B4 | F5!:4 E5:2 r:6
      A4:2 C5 E5 A4 C5 E5 | C5:2 E5 G5 C5 E5 G5 | B4:2 D#5 F#5 B5!:6 | A5:2 F#5 D#5 B4 A4 F#4`,
    owl: "r:12 | r:6 C5:2 A4:4 | r:12 | r:6 C5:2 A4:4 | r:12 | % | % | %",
    drum: "X...x.X..... | % | % | X...x.X.x.x.",
    block: "x...o.x...o.",
  },
};

export default music({
  tempo: 180,
  stepsInBar: 12,
  voices: {
    ...BAND,
    melody: { instrument: fiddle, reverb: 0.25 },
    box: { ...BAND.box, level: -9 },
    drum: { ...BAND.drum, level: -5 },
    bongo: { ...BAND.bongo, level: -7 },
  },
  sections: [chase, closer, open, breathless],
});
