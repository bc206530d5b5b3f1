/** The calls that close a round, both made from the tunes' motif. */

import { hit, oneShot, phrase } from "../../../../tools/audio/compose.ts";
import type { Bank } from "../../../../tools/audio/sound.ts";
import { cymbal, snare } from "../../../audio/drums.ts";
import { bell, fife, horn, tuba } from "../../../audio/instruments.ts";
import { harpsichord, pizzicato, spring, tick } from "./instruments.ts";

const merry = { step: 0.095, reverb: 0.3 };
const weary = { step: 0.09, reverb: 0.3 };

export default {
  // The motif's leap goes on climbing to the top of the scale.
  won: oneShot(
    { seconds: 3, loudness: -17, reverbSeconds: 1.4 },
    phrase(fife, "D5:1 E5 F#5:2 A4 A4 B5!:3 A5:1 B5:2 C#6 D6!:9", merry),
    phrase(horn, "D4+F#4:4 D4+A4 D4+G4 E4+A4 F#4+A4+D5!:9", { ...merry, level: -4 }),
    phrase(harpsichord, "D4:2 A4 F#4 A4 G4 B4 A4 E5 D4+A4+D5+F#5!:8", { ...merry, level: -5 }),
    phrase(tuba, "D3:4 F#3 G3 A2 D3!:8", { ...merry, level: -7 }),
    phrase(snare, "Xox.x.x.X..oxoxxX", { ...merry, level: -9 }),
    phrase(bell, "r:16 D6:1 F#6 A6 D7", { ...merry, level: -9 }),
    hit(cymbal, { at: 16 * merry.step, level: -12 }),
  ),
  // The motif in the minor, slowing like a toy whose spring has run out.
  lost: oneShot(
    { seconds: 2.5, loudness: -19, reverbSeconds: 1.3 },
    phrase(harpsichord, "D5:1 E5 F5:2 A4:2.4 Bb4:3 G4:3.6 E4:4.4 D4+F4:7", weary),
    phrase(horn, "F4+A3:6.4 D4+G3:6.6 C#4+A3:4.4 D4+A3:6", { ...weary, level: -4 }),
    phrase(pizzicato, "D3:6.4 G3:6.6 A2:4.4 D3", { ...weary, level: -5 }),
    phrase(tick, "A5:2 D5 A5:2.4 D5:3 G5:3.6 C5:4.4", { ...weary, level: -12 }),
    hit(spring(196, 0.6), { at: 1.75, level: -9 }),
  ),
} satisfies Bank;
