/** The workshop under the stands: the motif at half speed on glass, with room to think between. */

import { music } from "../../../../../tools/audio/compose.ts";
import type { Section } from "../../../../../tools/audio/score.ts";
import { woodblock } from "../../../../audio/drums.ts";
import { glass, roundBass } from "../instruments.ts";
import { BAND } from "./band.ts";

const voices = {
  melody: { instrument: glass, echo: 0.3, reverb: 0.35 },
  arpeggio: { ...BAND.arpeggio, level: -11, echo: 0.5, reverb: 0.3 },
  pad: { ...BAND.pad, level: -9 },
  bass: { instrument: roundBass, level: -5, lowest: "E2" },
  kick: { ...BAND.kick, level: -12 },
  rim: { instrument: woodblock, level: -17, lowest: "B4", echo: 0.25, reverb: 0.3 },
  hat: { ...BAND.hat, level: -23 },
};

const BED = {
  pad: "3+5+7:16",
  bass: "1!:6 1?:4 5:2 8?:4",
  kick: "X.....o...x.....",
  rim: "....x.......x... | ....x.......x..o",
  hat: "..x...x...x...xo",
};

const sketch: Section = {
  chords: "Em7 | Em7 | Cmaj7 | Cmaj7 | Gmaj7 | Gmaj7 | Am7 | Bm7",
  parts: {
    ...BED,
    melody: `
      E4:6 B3 E4:4 | F#4:2 G4:6 B4:8 | A4:4 r:2 G4:6 E4:4 | D4:4 E4:8 r:4
      D4:6 B3 D4:4 | E4:2 G4:6 D5:8 | C5:6 G4 E4:4 | F#4:8 r`,
    arpeggio: "r:2 5:3 8 7?:4 r | r:16",
  },
};

const idea: Section = {
  chords: "Cmaj7 | Bm7 | Am7 | Gmaj7 | Cmaj7 | Bm7 | Am7 | D7",
  parts: {
    ...BED,
    melody: `
      r:4 G4:2 B4 E5:8 | D5:6 A4 B4:4 | r:4 E4:2 G4 C5:8 | B4:6 F#4 G4:4
      r:4 G4:2 B4 E5:4 G5 | F#5:6 D5 B4:4 | C5:3 B4 A4:2 E5:8 | D5:8 r`,
    arpeggio: "1:2 5? 7 5? 8 5? 7 5?",
    hat: "o.x.o.x.o.x.o.xo",
  },
};

const compiling: Section = {
  chords: "Em7 | Cmaj7 | Am7 | Bm7 | Em7 | Cmaj7 | Fmaj7 | Bm7",
  parts: {
    ...BED,
    melody: `
      E5?:3 B4? E5?:2 F#5?:1 G5?:7 | r:8 E5?:8 | C5:12 r:4 | r:8 A4:2 B4:6
      E4:3 B3 E4:2 F#4:1 G4:3 B4:4 | A4:3 G4 E4:10 | r:4 A4:2 C5 E5:8 | D5:6 B4 F#4:4`,
    arpeggio: "1:3 5 7:2 10:3 7? 5?:2",
  },
};

export default music({ tempo: 96, voices, sections: [sketch, idea, compiling] });
