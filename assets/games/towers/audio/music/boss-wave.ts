/**
 * The furnace's march: the motif in D minor on brass, over anvil and timpani. The harpsichord races
 * like an overwound spring, and the fife answers for the castle in F.
 */

import { music } from "../../../../../tools/audio/compose.ts";
import type { Section } from "../../../../../tools/audio/score.ts";
import { CRASH_EVERY_EIGHT_BARS } from "../../../../audio/drums.ts";
import { trumpet, tuba } from "../../../../audio/instruments.ts";
import { BAND } from "./band.ts";

const MINOR_CALL = "D4:1 E4 F4:2 A3 A3 Bb4!:3 A4:1 F4:4";
const STAMPING = "X..ox.ooX..ox.oo | % | % | X.ooxoooxoxoXxXx";

const voices = {
  ...BAND,
  melody: { instrument: trumpet, echo: 0.1, reverb: 0.26, hold: 0.8 },
  descant: { ...BAND.melody, level: -1 },
  bass: { instrument: tuba, level: -4, lowest: "G2", hold: 0.7 },
};

const furnace: Section = {
  chords: "Dm | Gm A | Dm | Eb A | Dm | Gm A | Bb A | Dm",
  parts: {
    melody: `
      ${MINOR_CALL} | G4:2 F4:1 E4 D4:2 Bb3 C#4 E4:4 r:2 | ${MINOR_CALL} | G4:2 Bb4 Eb5!:4 C#5!:6 r:2
      D5:1 E5 F5:2 A4 A4 Bb5!:3 A5:1 F5:4 | G5:2 F5:1 E5 D5:2 Bb4 C#5 E5:4 r:2
      F5!:3 D5:1 Bb4:4 E5!:3 C#5:1 A4:4 | D5!:10 r:6`,
    plucks: "r:2 1+3+5 r 1+3+5 r 1+3+5 r 1+3+5",
    bass: "1!:4 1:2 5 1!:4 5",
    timpani: "1!:8 1",
    anvil: "....x.......X...",
    snare: STAMPING,
    cymbal: CRASH_EVERY_EIGHT_BARS,
  },
};

const overwound: Section = {
  chords: "Gm | Dm | A7 | Dm | Gm | Dm | Bb | C7",
  parts: {
    solo: `
      G5:1 A5 Bb5 G5 D5 G5 Bb4 D5 G5 A5 Bb5 G5 D5:2 Bb4 | F5:1 G5 A5 F5 D5 F5 A4 D5 F5 G5 A5 F5 D5:2 A4
      E5:1 F5 G5 E5 C#5 E5 A4 C#5 E5 F5 G5 A5 Bb5:2 G5 | A5:1 G5 F5 E5 F5 E5 D5 C#5 D5:4 r
      G5:1 A5 Bb5 G5 D5 G5 Bb4 D5 G5 A5 Bb5 G5 D5:2 Bb4 | F5:1 G5 A5 F5 D5 F5 A4 D5 F5 G5 A5 F5 D5:2 A4
      Bb4:1 C5 D5 Bb4 D5 E5 F5 D5 F5 G5 A5 F5 Bb5:4 | C5:1 D5 E5 C5 E5 F5 G5 E5 G5 A5 Bb5 G5 C6:4`,
    counter:
      "D4:8 Bb3 | A3:8 F4 | E4:8 C#4 | D4:1 E4 F4:2 A3 A3 D4:8 | G4:16 | F4 | D4:8 F4 | E4:8 G4",
    bass: "1!:2 1 5 1 8! 1 5 1",
    kick: "X...x...X...x...",
    snare: "....X..o....X.oo | % | % | ....X.oox.ooXxXx",
    clock: "A5:1 D5? E5 D5? A5 D5? E5 D5? A5 D5? E5 D5? A5 D5? E5 D5?",
  },
};

const defiance: Section = {
  chords: "F | Gm C | Dm | Bb C | F | Gm | Bb | A",
  parts: {
    descant: `
      F5:1 G5 A5:2 C5 C5 D6!:3 C6:1 A5:4 | Bb5:2 A5:1 G5 D5:2 F5 E5 G5:4 r:2
      D5:1 E5 F5:2 A4 A4 Bb5!:3 A5:1 F5:4 | D5:2 F5 Bb5:4 C6!:6 r:2
      F5:1 G5 A5:2 C5 C5 D6!:3 C6:1 A5:4 | Bb5:6 A5:2 G5:4 D5
      F5:3 G5:1 A5:2 Bb5 D6!:8 | C#6!:8 A5:4 r`,
    melody: "r:16 | % | % | r:8 E4:2 G4 C5:4 | r:16 | % | F4:8 Bb4 | A4:4 G4:2 F4 E4 C#4 A3:4",
    counter: "A3:8 F4 | D4:8 E4 | F4:8 D4 | D4:8 C4 | A4:8 F4 | G4:8 Bb3 | D4:16 | E4",
    keys: "1:1 5 8 5 10 5 8 5 1 5 8 5 10 5 8 5",
    bass: "1!:4 5 1! 5:2 8",
    timpani: "1!:16 | r:16 | 1:16 | r:8 1?:2 1? 1 1!",
    kick: "X.......X.....x.",
    snare: STAMPING,
    cymbal: CRASH_EVERY_EIGHT_BARS,
  },
};

export default music({ tempo: 136, voices, sections: [furnace, overwound, defiance] });
