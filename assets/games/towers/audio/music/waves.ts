/**
 * A fife-and-drum quickstep. The theme gives way to the army's clockwork in B minor and to a broad
 * trio in G, then returns with horn and bells.
 */

import { music } from "../../../../../tools/audio/compose.ts";
import type { Section } from "../../../../../tools/audio/score.ts";
import { CRASH_EVERY_EIGHT_BARS } from "../../../../audio/drums.ts";
import { ANSWER, BAND, CALL } from "./band.ts";

const QUICKSTEP = "X..ox.o.X.oox.o. | X..ox.o.Xooox.x. | X..ox.o.X.oox.o. | X.oox.ooxoxoX.xx";

const theme: Section = {
  chords: "D | Em A | Bm | G A | D | Em A | G A | D",
  parts: {
    melody: `
      ${CALL} | ${ANSWER} | B4:1 C#5 D5:2 F#5 F#5 D6!:3 C#6:1 B5:4 | B5:2 A5:1 G5 D5:2 G5 A5!:6 r:2
      ${CALL} | ${ANSWER} | G5:1 A5 B5:2 D6! B5 A5:1 B5 A5 G5 E5:2 C#5 | D5!:4 A5:2 F#5 D5:4 r`,
    plucks: "r:2 1+3+5 r 1+3+5? r 1+3+5 r 1+3+5?",
    keys: "r:16 | r:12 5:1 8 10 12",
    bass: "1!:4 5 1! 5 | 1!:4 5 1! 3:2 5",
    kick: "X.......x.......",
    snare: QUICKSTEP,
    clock: "r:2 A5 r D5 r A5 r D5",
    cymbal: CRASH_EVERY_EIGHT_BARS,
  },
};

const clockwork: Section = {
  chords: "Bm | F# | Bm | Em F# | G | D | Em | A7",
  parts: {
    solo: `
      B4:1 C#5 D5:2 F#4 F#4 G5!:3 F#5:1 D5:4 | C#5:1 D5 C#5 B4 A#4:2 C#5 F#5 C#5 A#4 F#4
      B4:1 C#5 D5:2 F#4 F#4 G5!:3 F#5:1 D5:4 | E5:1 F#5 G5 F#5 E5:2 B4 A#4 C#5 F#5:4
      G5:1 D5 B4 D5 G5 A5 B5 G5 D5:2 G5 B4:4 | F#5:1 D5 A4 D5 F#5 G5 A5 F#5 D5:2 F#5 A4:4
      E5:1 F#5 G5:2 B4 B4 E5:1 F#5 G5:2 B5:4 | A5:1 G5 F#5 E5 G5 F#5 E5 D5 C#5:2 E5 A4:4`,
    melody: "r:16 | r:12 A#5?:2 C#6? | B5?:4 r:12 | r:16 | % | % | % | r:10 A4:2 B4 C#5",
    plucks: "1:2 5 3 5 1 5 3 5",
    bass: "1!:2 r 1 5 8! r 5 r",
    kick: "X.....x.x.......",
    snare: "....x.......x.oo | % | % | ....x..o.oxox.xx",
    clock: "A5:1 D5? E5 D5? A5 D5? E5 D5? A5 D5? E5 D5? A5 D5? E5 D5?",
    anvil: "r:16 | r:12 F#5?:4 | r:16 | r:16 | r:16 | r:12 A5?:4 | r:16 | r:16",
  },
};

const trio: Section = {
  chords: "G | D | C | G | Em | Bm | E7 | A",
  parts: {
    melody: `
      D5:6 G5:2 B5!:6 A5:2 | A5:6 F#5:2 D5:8 | E5:6 G5:2 C6!:6 B5:2 | B5:6 A5:2 G5:6 r:2
      E5:1 F#5 G5:2 B4 B4 B5!:8 | D5:1 E5 F#5:2 B4 B4 D6!:8
      B5:3 A5:1 G#5:2 E5 D6:4 B5 | C#6!:4 A5:2 E5 A5:4 r`,
    counter: "B3:8 D4 | F#4:8 A4 | G4:8 E4 | D4:8 B3 | G4:8 E4 | F#4:8 D4 | E4:8 G#4 | A4:8 E4",
    keys: "1:2 5 8 5 10 5 8 5",
    bass: "1!:6 1:2 5:4 8",
    kick: "X.......x.......",
    snare: `
      ......oox....... | % | % | ......oox...x.oo
      ......oox....... | % | x..ox.o.x.oox.o. | xoooxoooxoxoXxXX`,
    clock: "A5:4 D5 A5 D5",
  },
};

const homecoming: Section = {
  chords: theme.chords,
  parts: {
    ...theme.parts,
    counter: `
      F#4:8 D4:4 A4 | G4:8 E4:4 C#4 | D4:8 F#4 | G4:8 A4:2 G4 F#4 E4
      F#4:8 D4:4 A4 | B4:8 A4:4 G4 | D4:8 E4:4 G4 | F#4:12 r:4`,
    keys: "1:1 5 8 5 10 5 8 5 1 5 8 5 10 5 8 5",
    bells: "r:8 5:4 3 | r:16",
    timpani: "1!:16 | r:16 | % | r:12 1:2 1",
  },
};

export default music({ tempo: 124, voices: BAND, sections: [theme, clockwork, trio, homecoming] });
