/** The three abilities. They are rare and the player's own, so they stand above the battle. */

import { hit, oneShot, phrase } from "../../../../tools/audio/compose.ts";
import type { Instrument } from "../../../../tools/audio/instrument.ts";
import type { Bank } from "../../../../tools/audio/sound.ts";
import { snare } from "../../../audio/drums.ts";
import { bell, trumpet } from "../../../audio/instruments.ts";
import { blast, burst, crackle, thump, whoosh } from "../../../audio/materials.ts";
import { mallet, tick } from "./instruments.ts";

const bugle = { step: 0.075, reverb: 0.3 };

const slideWhistle: Instrument = [
  {
    wave: "triangle",
    hertz: 440,
    bend: { semitones: 24, seconds: 0.8 },
    vibrato: { hertz: 9, semitones: 0.2 },
    envelope: { attack: 0.4, decay: 2.5 },
  },
];

export default {
  incoming: oneShot(
    { seconds: 0.9, loudness: -23 },
    hit([thump(220, 0.14), burst(1600, 600, 0.2, 1)], { level: -2, reverb: 0.3 }),
    hit(slideWhistle, { at: 0.04 }),
    hit([whoosh(2800, 900, 0.6, 0.8)], { level: -8 }),
  ),
  barrage: oneShot(
    { seconds: 1.4, loudness: -18, reverbSeconds: 1.2 },
    hit(blast(0.5), { reverb: 0.15 }),
    hit(blast(0.35), { at: 0.13, level: -3 }),
    hit(blast(0.9), { at: 0.28, reverb: 0.25 }),
  ),
  barricade: oneShot(
    { seconds: 0.7, loudness: -21, reverbSeconds: 0.6 },
    hit([thump(140, 0.22), ...mallet(247), crackle(800, 80, 0.35, 0.7)], { reverb: 0.15 }),
    hit(mallet(294), { at: 0.14, level: -4, reverb: 0.15 }),
    hit(mallet(330), { at: 0.24, level: -4, reverb: 0.15 }),
    hit([thump(200, 0.14), ...mallet(440)], { at: 0.36, level: -1, reverb: 0.2 }),
  ),
  rally: oneShot(
    { seconds: 1.2, loudness: -20 },
    phrase(trumpet, "A4:1 A4 A4 D5!:2 A4:1 E5:2 A5!:5", { ...bugle, hold: 0.75 }),
    phrase(snare, "oooX.ox.X", { ...bugle, level: -8 }),
  ),
  ready: oneShot(
    { seconds: 0.8, loudness: -25 },
    phrase(tick, "A5:1", { step: 0.1, level: -8 }),
    phrase(bell, "E6?:1 E6? A6", { step: 0.085, at: 0.04, reverb: 0.3 }),
  ),
} satisfies Bank;
