/** The band's comments on the raid, made from the tunes' motif. */

import { hit, oneShot, phrase } from "../../../../tools/audio/compose.ts";
import type { Bank } from "../../../../tools/audio/sound.ts";
import { cymbal, woodblock } from "../../../audio/drums.ts";
import { bell, marimba } from "../../../audio/instruments.ts";
import {
  brush,
  clarinet,
  doubleBass,
  droplet,
  fingerSnap,
  mutedTrumpet,
  slideWhistle,
  vibraphone,
} from "./instruments.ts";

const sly = { step: 0.11, reverb: 0.25 };
const merry = { step: 0.085, reverb: 0.3 };
const sleepy = { step: 0.12, reverb: 0.3 };

export default {
  // The bass creeps up to the wall, and the clarinet peeps over.
  start: oneShot(
    { seconds: 2, loudness: -20 },
    phrase(doubleBass, "D3:3 F3 G3:2 G#3:1 A3!:3", { ...sly, level: -2 }),
    phrase(clarinet, "A4:1 r:2 D5:1 r:2 F5:2 E5:1 F5 r A5!:2", sly),
    phrase(fingerSnap, "...X.....X", { ...sly, level: -10 }),
    phrase(vibraphone, "r:11 G4+C#5+F5:4", { ...sly, level: -4 }),
  ),
  ready: oneShot(
    { seconds: 1, loudness: -23 },
    phrase(marimba, "A4:3 A4:2 D5!:1", sly),
    phrase(doubleBass, "A2:3 C#3:2 D3", { ...sly, level: -3 }),
  ),
  // Two squeaks, a swoon, and a soft landing.
  caught: oneShot(
    { seconds: 1.5, loudness: -20 },
    phrase(slideWhistle(-7, 0.02), "A6:1 r:0.5 C7!:1.5", { step: 0.055, level: -3 }),
    phrase(clarinet, "A5:1 F5 D5 B4:1.3 Ab4:1.7 F4:3", { step: 0.08, at: 0.28, reverb: 0.25 }),
    phrase(doubleBass, "D3:3", { step: 0.1, at: 1.02, level: -3 }),
    phrase(woodblock, "D4:1", { step: 0.1, at: 1.02, level: -8 }),
  ),
  rejoin: oneShot(
    { seconds: 0.7, loudness: -23 },
    hit(droplet(587, 0.14), { level: -3 }),
    phrase(clarinet, "A4:1 D5 A5!:2", { step: 0.07, at: 0.05, reverb: 0.3 }),
  ),
  "extra-life": oneShot(
    { seconds: 1.3, loudness: -19 },
    phrase(bell, "C6:2 F6:1 A6:2 G6:1 C7!:3", { step: 0.07, reverb: 0.35 }),
    phrase(vibraphone, "F4+A4:3 G4+C5 A4+C5+F5:5", { step: 0.07, level: -2, reverb: 0.3 }),
  ),
  won: oneShot(
    { seconds: 2.5, loudness: -17, reverbSeconds: 1.3 },
    phrase(clarinet, "C5:2 F5:1 A5:2 G5:1 A5:2 C6:1 D6:1 C6 A5 r:2 F6!:7", merry),
    phrase(mutedTrumpet, "A4:3 C5 Bb4 E5:2 r:3 A5!:7", { ...merry, level: -4 }),
    phrase(vibraphone, "F4+A4:6 E4+Bb4:8 A4+D5+G5!:8", { ...merry, level: -4 }),
    phrase(doubleBass, "F3:3 D3 G2 C3:5 F3!:7", { ...merry, level: -5 }),
    phrase(brush, "x..X.ox..Xxx..X", { ...merry, level: -11 }),
    hit(cymbal, { at: 14 * merry.step, level: -15 }),
  ),
  // The motif's slink, ending in a yawn.
  lost: oneShot(
    { seconds: 2.4, loudness: -20, reverbSeconds: 1.3 },
    phrase(clarinet, "Ab4:1 G4:2 F4:1 D4:2.5 E4:3 D4:6", sleepy),
    phrase(vibraphone, "Bb4+D5:6.5 G4+C#5:3 F4+A4+E5:6", { ...sleepy, level: -5 }),
    phrase(doubleBass, "Bb2:6.5 A2:3 D3:6", { ...sleepy, level: -4 }),
  ),
} satisfies Bank;
