/** What the player's own actions sound like. Held notes keep to D, E and A, to suit every tune. */

import { hit, oneShot, phrase } from "../../../../tools/audio/compose.ts";
import type { Bank } from "../../../../tools/audio/sound.ts";
import { bell, brass } from "../../../audio/instruments.ts";
import { crackle, thump, whoosh } from "../../../audio/materials.ts";
import { anvil, coin, harpsichord, mallet, pizzicato, tick } from "./instruments.ts";

export default {
  build: oneShot(
    { seconds: 0.65, loudness: -21, reverbSeconds: 0.6 },
    hit([thump(170, 0.16), crackle(1300, 90, 0.25, 0.6)], { level: -3 }),
    phrase(mallet(440), "X.xX", { step: 0.06, reverb: 0.15 }),
    phrase(pizzicato, "D4+A4+D5:2", { step: 0.1, at: 0.18, level: -2, reverb: 0.25 }),
  ),
  upgrade: oneShot(
    { seconds: 1, loudness: -20 },
    phrase(tick, "D6:1 E6 F#6 G6 A6", { step: 0.035, level: -7 }),
    phrase(harpsichord, "D4:1 A4 D5 E5 A5:4", { step: 0.055, at: 0.1, reverb: 0.25 }),
    phrase(anvil, "D6:1", { step: 0.1, at: 0.32, level: -6, reverb: 0.3 }),
    phrase(bell, "A5+D6:1", { step: 0.1, at: 0.32, level: -2, reverb: 0.35 }),
  ),
  specialise: oneShot(
    { seconds: 1.6, loudness: -19, reverbSeconds: 1.3 },
    phrase(tick, "A5:1 B5 D6 E6 F#6 G6 A6", { step: 0.03, level: -7 }),
    phrase(anvil, "A5:1 A5 D6!", { step: 0.13, at: 0.2, level: -5, reverb: 0.3 }),
    phrase(brass, "A3+E4:1 A3+E4+A4 D4+A4+D5!:4", { step: 0.13, at: 0.2, reverb: 0.3 }),
    phrase(bell, "D6:1 E6 A6 D7", { step: 0.07, at: 0.52, level: -4, reverb: 0.4 }),
  ),
  clear: oneShot(
    { seconds: 0.8, loudness: -22, reverbSeconds: 0.6 },
    phrase([...mallet(620), crackle(2400, 200, 0.08, 0.7)], "x.X", { step: 0.065, level: -2 }),
    hit([thump(150, 0.2), crackle(750, 120, 0.9, 1.4)], { at: 0.24, reverb: 0.15 }),
    hit([whoosh(1800, 700, 0.12, 0.5)], { at: 0.26, level: -9 }),
  ),
  sell: oneShot(
    { seconds: 0.65, loudness: -23 },
    hit([...mallet(330), crackle(900, 70, 0.35, 0.8)], { level: -2 }),
    phrase(coin, "A6:1 E6? D6 A5", { step: 0.06, at: 0.08, reverb: 0.2 }),
  ),
  retarget: oneShot(
    { seconds: 0.2, loudness: -28 },
    phrase(tick, "A5?:1 D6?:1.5 A6!", { step: 0.03 }),
  ),
  refuse: oneShot(
    { seconds: 0.36, loudness: -25 },
    phrase(pizzicato, "F4+B3:1 E4+Bb3", { step: 0.11 }),
    phrase(mallet(290), "xX", { step: 0.11, level: -4 }),
  ),
  early: oneShot(
    { seconds: 0.85, loudness: -22 },
    phrase(coin, "A5:1 D6 A5? E6 D6? A6 E6? D7!", { step: 0.05, reverb: 0.3 }),
    hit([crackle(4200, 60, 0.7, 1)], { level: -13 }),
  ),
  // It follows the coin of "kill".
  toll: oneShot(
    { seconds: 0.44, loudness: -33 },
    phrase(coin, "D6?:1 E6", { step: 0.05, at: 0.17 }),
  ),
} satisfies Bank;
