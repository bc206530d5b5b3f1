/** Dusk outside the wall: the vibraphone dreams the motif among crickets, then the band wakes. */

import { music } from "../../../../../tools/audio/compose.ts";
import type { Section } from "../../../../../tools/audio/score.ts";
import { BAND, SLINK, swing, TIPTOE, TWO_AND_FOUR } from "./band.ts";

const dozing: Section = {
  chords: "Dm7 | G7 | Gm7 C7 | Fmaj7 | Dm7 | G7 | Em7b5 A7 | Dm7",
  parts: {
    vibes: `
      ${TIPTOE} | ${SLINK} | Bb4:2 D5:1 F5:3 E5:2 D5:1 C5:2 G4:1 | A4+E5:9 r:3
      ${TIPTOE} | ${SLINK} | G5:2 E5:1 Bb4:3 C#5:2 E5:1 G5:2 F5:1 | D5+A4:9 r:3`,
    melody: "r:12 | % | % | r:6 C4?:2 E4?:1 F4?:3 | r:12 | % | % | r:6 D4:2 F4:1 G4:2 A4:1",
    guitar: "3+5+7:5 3+5+7?:4 3+5+7?:3",
    bass: "1!:5 1?:1 5:6",
    brush: "o.. x.o o.. x.o",
    cricket: "r:12 | ... ... x.x ... | r:12 | ... x.x ... x..",
  },
};

const waking: Section = {
  chords: "Bbmaj7 | Am7 | Gm7 C7 | Fmaj7 | Bbmaj7 | Am7 D7 | Gm7 | A7",
  parts: {
    melody: `
      D5:5 F5:1 A5:3 F5 | E5:5 C5:1 G4:3 A4 | Bb4:2 A4:1 Bb4:2 D5:1 G5:3 E5 | F5:2 C5:7 r:3
      D5:5 F5:1 A5:3 Bb5 | G5:3 E5 F#5:2 Eb5:1 D5:2 C5:1 | Bb4:2 D5:1 F5:6 D5:3 | C#5:2 E5:7 r:3`,
    shimmer: "3+5+7:6 3+5+7?",
    bass: "1!:3 5 1 3",
    snap: TWO_AND_FOUR,
    brush: "o.. x.o o.. x.o | % | % | o.. x.o oox x..",
  },
};

const voices = { ...BAND, melody: { ...BAND.melody, level: -2 } };

export default music({ ...swing(108), voices, sections: [dozing, waking] });
