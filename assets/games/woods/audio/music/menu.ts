/** Home: the lullaby itself, in G major, on a music box. The flute sings the second half. */

import { music } from "../../../../../tools/audio/compose.ts";
import type { Section } from "../../../../../tools/audio/score.ts";
import { musicBox } from "../instruments.ts";
import { BAND, LULLABY } from "./band.ts";

const ROCKING = "1:2 5? 10? 8 5? 10?";

const cradle: Section = {
  chords: "G | C G | Am | D | G | C G | Am D | G",
  parts: {
    melody: `
      ${LULLABY} | C5:4 E5:2 B5!:4 A5:2 | F#5:4 E5:2 D5:6
      ${LULLABY} | C5:2 E5 A5 F#5:4 A5:2 | G5:12`,
    flute: "r:12 | % | % | r:6 A4?:4 F#4?:2 | G4?:12 | G4?:6 B4? | A4?:6 C5? | B4?:6 r:2 G4 A4",
    harp: ROCKING,
    bass: "1:6 1?",
    drum: "x.....o.....",
    shaker: "....o.....o.",
  },
};

const lamplight: Section = {
  chords: "Em | Bm | C | G | Am | G Em | C Cm | Dsus4 D",
  parts: {
    flute: `
      B4:4 E5:2 G5!:6 | F#5:4 D5:2 B4:6 | E5:4 G5:2 B5!:4 A5:2 | G5:4 E5:2 D5:6
      C5:4 E5:2 A5!:6 | B5:4 A5:2 G5:6 | E5:4 G5:2 Eb5:4 C5:2 | D5:10 r:2`,
    melody: `
      r:6 E6?:2 B5? G5? | r:6 D6?:2 B5? F#5? | r:12 | r:6 G5?:2 B5? D6?
      r:6 E6?:2 C6? A5? | r:6 E6?:2 B5? G5? | r:12 | G5?:2 A5? D6? F#5? D5? A4?`,
    harp: ROCKING,
    pad: "1+3+5:6 1+3+5",
    bass: "1:6 1:4 5?:2",
    drum: "x.....o...o.",
    shaker: "..o.x...o.x.",
  },
};

export default music({
  tempo: 82,
  stepsInBar: 12,
  voices: {
    ...BAND,
    melody: { instrument: musicBox, reverb: 0.4 },
    drum: { ...BAND.drum, level: -12 },
  },
  sections: [cradle, lamplight],
});
