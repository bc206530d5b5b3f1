/**
 * The raid. The clarinet tiptoes over finger snaps, the bass starts to walk, the fox's muted
 * trumpet prowls through the bridge, and the vibraphone makes off with the tune.
 */

import { music } from "../../../../../tools/audio/compose.ts";
import type { Section } from "../../../../../tools/audio/score.ts";
import { BAND, RIDE, SLINK, swing, TIPTOE, TWO_AND_FOUR } from "./band.ts";

const CHANGES = "Dm7 | G7 | Dm7 | A7 | Dm7 | G7 | Bb7 A7 | Dm7";
const WALK = `
  D3!:3 A2 F2 A2 | G2!:3 B2 D3 C#3 | D3!:3 F3 D3 Bb2 | A2!:3 C#3 E3 Eb3:2 A2?:1
  D3!:3 C3 A2 Ab2 | G2!:3 A2 B2 D3 | Bb2!:3 F3 E3 A2 | D3!:3 A2 D3 C#3:2 A2?:1`;
const FOUR_TO_THE_BAR = "3+5+7?:3 3+5+7 3+5+7? 3+5+7";

const IN_STRIDE = {
  guitar: FOUR_TO_THE_BAR,
  bass: WALK,
  kick: "x.. ... o.. ...",
  snap: TWO_AND_FOUR,
  ride: RIDE,
};

const creeping: Section = {
  chords: CHANGES,
  parts: {
    melody: `
      ${TIPTOE} | ${SLINK} | A4:1 r:2 D5:1 r:2 F5:2 E5:1 D5 r C5 | C#5:2 E5:1 r:2 A4:4 r:3
      ${TIPTOE} | ${SLINK} | F5:2 D5:1 Ab4:2 Bb4:1 A4:2 C#5:1 E5:2 F5:1 | D5:3 r:9`,
    marimba: "r:12 | r:9 B4:1 D5 F5 | r:12 | r:9 G5:1 E5 C#5 | r:12 | r:9 B4:1 D5 F5 | r:12 | r:12",
    shimmer: "3+5+7?:12",
    guitar: "r:3 3+5+7:2 r:4 3+5+7:2 r:1",
    bass: "1!:2 r:4 5:2 r:3 5?:1 | 1!:2 r:4 5:2 r:1 3:2 r:1",
    blocks: "r:12 | % | % | % | % | % | % | r:3 A5:2 A5?:1 F5:3 D5",
    snap: TWO_AND_FOUR,
    brush: "o.. x.o o.. x.o",
  },
};

const bolder: Section = {
  chords: "Dm7 | G7 | Dm7 | A7 | Dm7 | G7 | Bb7 A7 | D7",
  parts: {
    melody: `
      ${TIPTOE} | ${SLINK} | A4:2 C5:1 D5:2 F5:1 A5:2 C6!:1 r:2 A5:1 | Bb5:1 A5 G5 E5:2 C#5:4 r:3
      ${TIPTOE} | ${SLINK} | D5:2 F5:1 Ab5:2 Bb5:1 A5:2 G5:1 E5:2 C#5:1 | D5:6 r`,
    trumpet: `
      r:12 | r:8 F4?:1 G4?:3 | r:12 | r:8 G4?:1 A4?:3
      r:12 | r:8 F4?:1 B4?:3 | r:12 | r:6 F#4:2 A4:1 C5:2 Eb5:1`,
    ...IN_STRIDE,
  },
};

const prowling: Section = {
  chords: "Gm7 | C7 | Fmaj7 | Bbmaj7 | Em7b5 | A7 | Bb7 | A7",
  parts: {
    trumpet: `
      D5!:5 Bb4:1 G4:2 A4:1 Bb4:2 D5:1 | r:2 E5!:4 D5:2 C5:1 G4:3 | C5!:5 A4:1 F4:2 G4:1 A4:2 C5:1
      r:2 D5!:7 r:3 | Bb4:2 G4:1 Bb4:2 D5:1 G5!:3 E5 | F5:1 E5 D5 C#5:2 A4:4 r:3
      Ab4:2 Bb4:1 D5:2 F5!:4 D5:3 | E5!:2 r:1 E5:2 A4:1 r:6`,
    marimba: "r:12 | % | % | r:6 F5:1 A5 Bb5 D6:3 | r:12 | % | % | r:6 A5:1 G5 E5 C#5 Bb4 A4",
    shimmer: "3+5+7:5 3+5+7?:7",
    guitar: FOUR_TO_THE_BAR,
    bass: `
      G2!:3 A2 Bb2 B2 | C3!:3 E3 C3 G2 | F2!:3 A2 C3 A2 | Bb2!:3 D3 F3 D3
      E3!:3 D3 Bb2 G2 | A2!:3 C#3 E3 A2 | Bb2!:3 D3 F3 Bb2 | A2!:2 r:1 A2:2 A2:1 r:3 C#3`,
    kick: "x.. ... o.. ...",
    brush: "... x.. ... x.o | % | % | ... x.o oox X..",
    ride: RIDE,
  },
};

const getaway: Section = {
  chords: CHANGES,
  parts: {
    ...IN_STRIDE,
    vibes: `
      ${TIPTOE} | r:2 Ab5:1 G5:2 F5:1 D5 F5 G5 B5:3 | C6:2 A5:1 F5:2 D5:1 E5 F5 E5 D5:2 A4:1
      C#5:2 E5:1 G5:2 Bb5:1 A5:6 | ${TIPTOE} | ${SLINK}
      F5:2 D5:1 Ab4:2 Bb4:1 A4:2 C#5:1 E5:2 F5:1 | D5+A5:6 r`,
    counter: "F4:9 r:3 | F4:6 B3 | D4:6 F4 | G4:6 E4 | F4:9 r:3 | F4:6 B3 | D4:6 C#4 | D4:6 r",
    blocks: "r:12 | % | % | % | % | % | % | r:6 A5:1 F5 F5 D5:3",
    brush: "... x.. ... x.o",
  },
};

export default music({
  ...swing(138),
  voices: BAND,
  sections: [creeping, bolder, prowling, getaway],
});
