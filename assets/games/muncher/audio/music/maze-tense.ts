/** The last seeds: the motif hurried over a bass that creeps by semitones, the fox at its heels. */

import { music } from "../../../../../tools/audio/compose.ts";
import type { Section } from "../../../../../tools/audio/score.ts";
import { BAND, RIDE, SLINK, swing, TIPTOE } from "./band.ts";

const RHYTHM = {
  kick: "X.. ... x.. ..o",
  brush: "o.o X.o o.o X.o | % | % | o.o X.o xox Xxx",
  ride: RIDE,
  blocks: "A5:3 D5? A5 D5?",
};

const hurrying: Section = {
  chords: "Dm7 | Bb7 | Dm7 | A7 | Dm7 | Bb7 | Em7b5 A7 | Dm7",
  parts: {
    ...RHYTHM,
    melody: `
      ${TIPTOE} | ${SLINK} | ${TIPTOE} | r:2 Bb5:1 A5:2 G5:1 E5:2 C#5:1 r:3
      ${TIPTOE} | ${SLINK} | Bb5:1 A5 G5 E5:2 Bb4:1 A4:2 C#5:1 E5:2 F5:1 | D5:3 r:9`,
    trumpet: "r:12 | r:8 Ab4:1 Bb4!:3 | r:12 | r:8 G4:1 A4!:3",
    guitar: "3+5+7!:2 r:3 3+5+7:2 r:5",
    bass: `
      D3!:3 A2 Ab2 A2 | Bb2!:3 F3 E3 Eb3 | D3!:3 C3 B2 Bb2 | A2!:3 Bb2 B2 C#3
      D3!:3 A2 Ab2 A2 | Bb2!:3 D3 Eb3 F3 | E3!:3 Bb2 A2 C#3 | D3!:3 C3 A2 Ab2`,
  },
};

const cornered: Section = {
  chords: "Gm7 | Gm7 | Dm7 | Dm7 | Eb7 | Eb7 | Em7b5 | A7",
  parts: {
    ...RHYTHM,
    trumpet: `
      D4:1 r:2 G4:1 r:2 Bb4:2 A4:1 Bb4 r D5! | r:12 | F4:1 r:2 A4:1 r:2 D5:2 C#5:1 D5 r F5! | r:12
      G4:1 r:2 Bb4:1 r:2 Eb5:2 D5:1 Eb5 r G5! | r:12 | G5!:5 E5:1 D5:2 Bb4:4 | C#5!:6 r`,
    melody: `
      r:12 | D6:1 C#6 C6 Bb5:2 G5:1 D5:3 r | r:12 | A5:1 Ab5 G5 F5:2 D5:1 A4:3 r
      r:12 | Db6:1 C6 B5 Bb5:2 G5:1 Eb5:3 r | r:12 | r:6 A4:1 C#5 E5 G5 A5 Bb5`,
    guitar: "3+5+7?:3 3+5+7 3+5+7? 3+5+7",
    shimmer: "3+5+7:12",
    bass: "1!:3 3 5 3 | 1!:3 5 8 5",
  },
};

const breathHeld: Section = {
  chords: "Bb7 | A7 | Bb7 | A7",
  parts: {
    ...RHYTHM,
    marimba: "8!:1 5 3 7! 5 3 8! 5 3 7! 5 3",
    melody: "F5:9 Ab5:3 | G5:6 E5 | F5:6 Ab5:3 Bb5 | A5!:6 r",
    guitar: "3+5+7!:2 r:3 3+5+7:2 r:5",
    bass: "1!:2 1?:1 1:3 1:2 1?:1 5:3",
  },
};

export default music({ ...swing(158), voices: BAND, sections: [hurrying, cornered, breathHeld] });
