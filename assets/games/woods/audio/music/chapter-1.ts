/** Into the Forest: the lullaby as a skipping jig in G major, with a curious raised fourth. */

import { music } from "../../../../../tools/audio/compose.ts";
import type { Section } from "../../../../../tools/audio/score.ts";
import { BAND } from "./band.ts";

const SKIP = "B4:3 r:1 D5:2 A5!:3 r:1 G5:2 | E5:2 r G5 D5:4 r:2";

const STEPPING = {
  plucks: "r:4 1+3+5:2 r:4 1+3+5?:2",
  bass: "1!:4 r:2 1:4 5?:2",
  drum: "X.....x.....",
  bongo: "....x...o.x. | ....x.....x. | ....x...o.x. | ..o.x.x.oox.",
  shaker: "x...o.x...o.",
};

const gate: Section = {
  chords: "G | C G | A | D | G | C G | Am D | G",
  parts: {
    ...STEPPING,
    melody: `
      ${SKIP} | C#5:2 E5 A5 B5!:3 r:1 A5:2 | F#5:2 r E5 D5:4 r:2
      ${SKIP} | C5:2 E5 A5 F#5 E5 F#5 | G5!:6 r`,
    box: "r:12 | % | % | r:6 A5:2 D6 F#6 | r:12 | % | % | r:6 D6:2 B5 G5",
  },
};

const fireflies: Section = {
  chords: "Em | A | Em | Bm | C | G | A | D",
  parts: {
    ...STEPPING,
    box: `
      G5!:4 B5:2 F#6!:4 E6:2 | C#6!:4 E6:2 A5!:6 | G5!:2 B5 E6 G6! F#6 E6 | D6!:4 F#6:2 B5!:6
      r:12 | r:6 G6:2 D6 B5 | r:12 | r:6 D6:2 F#6 A6`,
    melody: `
      r:12 | r:6 E5?:2 C#5? A4? | r:12 | r:6 B4:2 C#5 D5
      E5:4 G5:2 C6!:4 B5:2 | B5:2 A5 G5 D5:6 | C#5:2 r E5 A5:2 r G5 | F#5:6 r`,
    harp: "1:2 5? 8? 10 8? 5?",
    drum: "X...........",
  },
};

const deeper: Section = {
  chords: "G | C G | A | D | Em | C | Am D | G",
  parts: {
    ...STEPPING,
    melody: `
      ${SKIP} | C#5:2 E5 A5 B5!:3 r:1 A5:2 | F#5:2 G5 A5 D6!:4 r:2
      B5!:4 G5:2 E5 F#5 G5 | A5!:4 G5:2 E5:4 r:2 | C5:2 E5 A5 F#5 E5 F#5 | G5!:6 r:2 G4? A4?`,
    box: "8?:6 5?",
    strum: "1+3+5:6 1+3+5?",
    block: "............ | ........x.x.",
  },
};

export default music({
  tempo: 132,
  stepsInBar: 12,
  voices: { ...BAND, box: { ...BAND.box, level: -2 } },
  sections: [gate, fireflies, deeper],
});
