/** What the children do. These are heard all the time, so they are short and soft. */

import { hit, oneShot, phrase, sustained } from "../../../../tools/audio/compose.ts";
import type { Bank } from "../../../../tools/audio/sound.ts";
import { whoosh } from "../../../audio/materials.ts";
import { harp, musicBox, pizzicato } from "./instruments.ts";
import { glide, knock, rustle } from "./materials.ts";

const FOOTFALL = 0.18;

export default {
  jump: oneShot(
    { seconds: 0.24, loudness: -25 },
    hit([glide(784, -12, 0.24)]),
    hit([rustle(2200, 0.1)], { level: -11 }),
  ),
  land: oneShot(
    { seconds: 0.18, loudness: -29 },
    hit(knock(240, 0.1)),
    hit([rustle(1500, 0.15)], { level: -2 }),
  ),
  slide: oneShot(
    { seconds: 0.5, loudness: -26 },
    hit([whoosh(2400, 700, 0.09, 0.6)]),
    hit([rustle(2600, 0.7)], { level: -3 }),
  ),
  throw: oneShot(
    { seconds: 0.22, loudness: -26 },
    hit([whoosh(700, 3000, 0.05, 0.16)]),
    hit([glide(1175, -7, 0.1)], { level: -8 }),
  ),
  bounce: oneShot(
    { seconds: 0.5, loudness: -21 },
    hit([{ ...glide(587, -17, 0.65), vibrato: { hertz: 17, semitones: 1.6 } }]),
    hit(knock(220, 0.14), { level: -4 }),
  ),
  hurt: oneShot(
    { seconds: 0.5, loudness: -19 },
    hit(knock(260, 0.16), { level: -2 }),
    hit([{ ...glide(392, 14, 0.45), tremolo: { hertz: 24, depth: 0.5 } }]),
    phrase(pizzicato, "B4+C5:1 F4+F#4", { step: 0.09, level: -3 }),
  ),
  fall: oneShot(
    { seconds: 0.85, loudness: -22 },
    hit([
      {
        ...glide(247, 26, 1.5),
        bend: { semitones: 26, seconds: 0.55 },
        vibrato: { hertz: 8, semitones: 0.4 },
      },
    ]),
    hit([whoosh(2000, 500, 0.25, 0.8)], { level: -10 }),
  ),
  called: oneShot(
    { seconds: 0.6, loudness: -24 },
    hit([whoosh(600, 3600, 0.18, 0.3)], { level: -3 }),
    phrase(harp, "D5:1 E5 G5 A5 B5 D6", { step: 0.035, reverb: 0.3 }),
  ),
  rejoin: oneShot(
    { seconds: 0.8, loudness: -22 },
    phrase(musicBox, "D5:1 G5 B5+D6", { step: 0.09, reverb: 0.3 }),
    hit([glide(587, -12, 0.2)], { level: -6 }),
  ),
  footsteps: sustained(
    { seconds: 8 * FOOTFALL, loudness: -38 },
    phrase([rustle(1500, 0.11), ...knock(290, 0.05)], "X.x.X.x.", { step: FOOTFALL }),
    phrase([rustle(1900, 0.1), ...knock(340, 0.05)], ".x.X.x.x", { step: FOOTFALL, level: -2 }),
  ),
} satisfies Bank;
