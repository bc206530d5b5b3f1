/** The calls that open and close a round. All three are made from the battle tunes' motif. */

import { hit, oneShot, phrase } from "../../../../tools/audio/compose.ts";
import type { Bank } from "../../../../tools/audio/sound.ts";
import { cymbal, snare, timpani } from "../../../audio/drums.ts";
import { bell, brass, horn, strings, trumpet, tuba } from "../../../audio/instruments.ts";

const brisk = { step: 0.095, reverb: 0.3 };
const proud = { step: 0.1, reverb: 0.3 };
const slow = { step: 0.125, reverb: 0.35, hold: 0.96 };

export default {
  // Bare fourths and fifths, which lead into the minor march without clashing.
  start: oneShot(
    { seconds: 2, loudness: -17, reverbSeconds: 1.3 },
    phrase(trumpet, "D4:1 D4 G4!:3 D5 G4:1 G4 D5:2 G5!:5", { ...brisk, echo: 0.12 }),
    phrase(horn, "r:2 D4:3 G4 r:2 A4 D5+G4:5", { ...brisk, level: -6 }),
    phrase(snare, "ooX..X..oxxxX", { ...brisk, level: -8 }),
    phrase(timpani, "r:2 G2:8 D3:2 G2!", { ...brisk, level: -7 }),
    hit(cymbal, { at: 12 * brisk.step, level: -13 }),
  ),
  // The motif in G major at last: G, C, D, then G.
  won: oneShot(
    { seconds: 3.7, loudness: -16, reverbSeconds: 1.5 },
    phrase(trumpet, "G4:3 B4 D5!:2 r:1 D5 D5 D5 E5!:3 C5:1 E5:2 F#5!:3 D5:1 A5:2 G5!:8", proud),
    phrase(brass, "G3+B3+D4:3 G3+D4+G4 B3+G4+B4:4 r:2 C4+G4+C5:6 D4+A4+C5 D4+G4+B4+D5!:8", {
      ...proud,
      level: -3,
    }),
    phrase(tuba, "G2:6 B2 C3 D3 G2!:8", { ...proud, level: -6 }),
    phrase(snare, "X..x..X..oooX..ox.XoxoxxX", { ...proud, level: -9 }),
    phrase(timpani, "G2:12 C3:6 D3:2 D3 D3 G2!", { ...proud, level: -7 }),
    phrase(bell, "r:24 G5:1 B5 D6 G6 B6", { ...proud, level: -7 }),
    hit(cymbal, { at: 24 * proud.step, level: -10 }),
  ),
  // The motif turned downwards, sinking through C minor and D to G minor.
  lost: oneShot(
    { seconds: 3, loudness: -18, reverbSeconds: 1.6 },
    phrase(horn, "D5!:3 Bb4 G4:2 Eb4:3 F#4 G4:6", slow),
    phrase(trumpet, "D5:3 Bb4 G4:2 C5?:3 A4? G4?:5", { ...slow, level: -4 }),
    phrase(strings, "G3+Bb3+D4:8 G3+C4:3 A3+D4 G3+Bb3+D4:6", { ...slow, level: -6 }),
    phrase(tuba, "G2:8 C3:3 D3 G2:6", { ...slow, level: -6 }),
    phrase(timpani, "G2:11 D3?:1 D3? D3? G2!", { ...slow, level: -7 }),
  ),
} satisfies Bank;
