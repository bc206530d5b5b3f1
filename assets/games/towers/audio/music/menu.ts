/** A stroll round the walls: the harpsichord has the motif, then the fife a slower tune in G. */

import { music } from "../../../../../tools/audio/compose.ts";
import type { Section } from "../../../../../tools/audio/score.ts";
import { ANSWER, BAND, CALL } from "./band.ts";

const workshop: Section = {
  chords: "D | Em A | Bm | G A | D | Em A | G A | D",
  parts: {
    solo: `
      ${CALL} | ${ANSWER} | B4:1 C#5 D5:2 F#4 F#4 G5!:3 F#5:1 D5:4 | E5:2 D5 B4 G4 A4:6 r:2
      ${CALL} | ${ANSWER} | B4:1 C#5 D5:2 G5 B5 A5:3 G5:1 E5:2 C#5 | D5:8 r`,
    melody: "r:16 | % | % | r:8 r:2 C#5? E5? G5? | F#5?:8 r | r:16 | % | r:10 D5:2 E5 F#5",
    plucks: "r:2 3+5 r 1+3? r 3+5 r 1+3?",
    bass: "1!:4 5? 1 5?",
    clock: "A5:4 D5 A5 D5",
    snare: "r:16 | % | % | ..........oox...",
  },
};

const pasture: Section = {
  chords: "G | D | Em | Bm | G | D | E7 | A",
  parts: {
    melody: `
      G5:6 A5:2 B5:4 G5 | A5:6 F#5:2 D5:8 | E5:1 F#5 G5:2 B4 B4 B5:3 A5:1 G5:4 | F#5:12 r:4
      G5:6 A5:2 B5:4 D6 | A5:6 F#5:2 D5:4 F#5 | E5:1 F#5 G#5:2 B4 B4 B5:3 A5:1 G#5:4 | A5:10 r:6`,
    counter: "B3?:16 | A3?:8 F#4? | G4?:8 E4? | D4?:16 | B3?:8 D4? | F#4?:16 | E4?:8 D4? | C#4?:16",
    keys: "1:2 5 8 10 8 5 8 5",
    bells: "r:16 | % | % | r:8 5:2 3 1:4",
    bass: "1!:6 5?:2 8:4 5",
    clock: "A5:4 D5 A5 D5:2 D5?",
    snare: "....o......ox... | % | % | ....o...o.oox.o.",
  },
};

/** A plucked note dies away, so it starts louder than a blown one to keep the sections level. */
const voices = {
  ...BAND,
  solo: { ...BAND.solo, level: 0 },
  melody: { ...BAND.melody, level: -2.5 },
  counter: { ...BAND.counter, level: -9 },
};

export default music({ tempo: 98, voices, sections: [workshop, pasture] });
