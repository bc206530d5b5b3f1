/** The hunt: a gallop. The trumpet sounds the horn, and the clarinet runs off with the motif. */

import { music } from "../../../../../tools/audio/compose.ts";
import type { Section } from "../../../../../tools/audio/score.ts";
import { BAND, RIDE, SLINK, swing, TIPTOE } from "./band.ts";

const HORN = "D4:2 D4:1 A4:2 A4:1 D5!:3 A4";

const GALLOP = {
  kick: "X.. ..o X.. ..o",
  brush: "o.o X.o o.o X.o | % | % | o.o X.o xox Xxx",
  ride: RIDE,
  blocks: "A5:2 D5?:1 A5?:2 D5?:1 A5:2 D5?:1 A5?:2 D5?:1",
  bass: "1!:2 1?:1 5:3 1:2 1?:1 5:3",
  guitar: "r:3 3+5+7:2 r:4 3+5+7:2 r:1",
};

const hornCall: Section = {
  chords: "Dm7 | Dm7 | Dm7 | G7 | Bb7 | A7 | Dm7 | A7",
  parts: {
    ...GALLOP,
    trumpet: `
      ${HORN} | F5:2 E5:1 D5:2 C5:1 A4!:6 | r:12 | r:12
      Bb4:2 Bb4:1 D5:2 D5:1 F5!:3 D5 | E5:2 C#5:1 A4:2 C#5:1 E5!:6 | r:12 | r:12`,
    melody: `
      r:12 | r:12 | ${TIPTOE} | ${SLINK}
      r:12 | r:12 | A5:1 G5 F5 E5:2 D5:1 F5:2 A5:1 D6!:3 | C#6:2 A5:1 G5:2 E5:1 A4:3 r`,
  },
};

const overTheHedge: Section = {
  chords: "F7 | Bb7 | F7 | C7 | Gm7 | Dm7 | Em7b5 | A7",
  parts: {
    ...GALLOP,
    melody: `
      C5:2 F5:1 A5:2 F5:1 C6!:3 A5 | Bb5:2 Ab5:1 F5:2 D5:1 F5:3 r
      C5:2 F5:1 A5:2 F5:1 C6!:2 D6:1 C6:2 A5:1 | G5:2 E5:1 C5:2 E5:1 G5!:3 r
      Bb5:1 A5 G5 D5:3 Bb5:1 A5 G5 D5:3 | A5:1 G5 F5 D5:3 A5:1 G5 F5 D5:3
      E5:2 G5:1 Bb5:2 G5:1 D6!:3 Bb5 | A5!:6 r`,
    trumpet: "r:12 | r:8 F4:1 Bb4!:3 | r:12 | r:8 G4:1 C5!:3 | r:12 | % | % | r:6 A4:1 A4 A4 E5!:3",
    shimmer: "3+5+7:12",
  },
};

const closingIn: Section = {
  chords: "Dm7 | Eb7 | Em7b5 | A7",
  parts: {
    ...GALLOP,
    trumpet: `${HORN} | Eb4:2 Eb4:1 Bb4:2 Bb4:1 Eb5!:3 Bb4 | E4:2 E4:1 Bb4:2 Bb4:1 E5!:3 G5 | A5!:6 r`,
    marimba: "8!:1 5 3 7! 5 3 8! 5 3 7! 5 3",
  },
};

export default music({
  ...swing(156),
  voices: BAND,
  sections: [hornCall, overTheHedge, closingIn],
});
