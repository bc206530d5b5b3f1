/**
 * Picking up a bonus. Each pairs a noise that says what the thing is with a few notes that fit
 * the music's key, so it can be recognised without looking.
 */

import { hit, oneShot, phrase } from "../../../../tools/audio/compose.ts";
import type { Layer } from "../../../../tools/audio/instrument.ts";
import type { Bank } from "../../../../tools/audio/sound.ts";
import { cymbal, snare, woodblock } from "../../../audio/drums.ts";
import { bell, brass, pluck, trumpet } from "../../../audio/instruments.ts";
import { blast, burst, crackle, metal, thump, whoosh } from "../../../audio/materials.ts";

const shieldRising: Layer = {
  wave: "saw",
  bend: { semitones: -12, seconds: 0.05 },
  tremolo: { hertz: 14, depth: 0.4 },
  filter: { type: "low", hertz: 3600, sweep: { from: 350, seconds: 0.16 }, resonance: 4 },
  envelope: { attack: 0.16, decay: 1.2 },
};

const dig = [crackle(1700, 600, 0.2, 1), { ...thump(220, 0.08), gain: 0.5 }];
const latch = [...metal(1500, 0.05), burst(6000, 1800, 0.06, 1.2)];

export default {
  helmet: oneShot(
    { seconds: 0.9, loudness: -18 },
    hit(metal(587, 0.3), { level: -4 }),
    phrase([shieldRising], "G4+D5+G5:1", { step: 0.5, at: 0.04, reverb: 0.3 }),
    phrase(bell, "D6:1 G6", { step: 0.08, at: 0.22, level: -5, reverb: 0.3 }),
  ),
  clock: oneShot(
    { seconds: 1.15, loudness: -18 },
    phrase(woodblock, "D6:1 G5 D6:1.5 G5:2 D6", { step: 0.06, level: -2, reverb: 0.2 }),
    phrase(bell, "G6:1 D6 A5 G5+D6!", { step: 0.07, at: 0.24, echo: 0.25, reverb: 0.4 }),
    hit([whoosh(6000, 900, 0.25, 0.9)], { at: 0.1, level: -11 }),
  ),
  shovel: oneShot(
    { seconds: 1, loudness: -18 },
    phrase(dig, "xX", { step: 0.15, level: -2 }),
    hit([...metal(392, 0.7), thump(150, 0.15)], { at: 0.32, level: -1, reverb: 0.3 }),
    phrase(brass, "G4+C5:1 G4+D5+G5!:3", { step: 0.1, at: 0.32, reverb: 0.3 }),
  ),
  star: oneShot(
    { seconds: 0.95, loudness: -18 },
    phrase(pluck, "G4:1 Bb4 D5 F5 G5 Bb5 D6!", { step: 0.045, echo: 0.25 }),
    phrase(bell, "Bb5:1 D6 F6 G6+D6!", { step: 0.06, at: 0.14, echo: 0.3, reverb: 0.35 }),
    hit([whoosh(1200, 7000, 0.25, 0.5)], { level: -13 }),
  ),
  grenade: oneShot(
    { seconds: 1.5, loudness: -15, reverbSeconds: 1.4 },
    hit([...latch, ...metal(2349, 0.2)], { level: -7 }),
    hit(blast(1.3), { at: 0.1, reverb: 0.3 }),
    phrase(blast(0.55), "X.x..x", { step: 0.07, at: 0.3, level: -4, reverb: 0.3 }),
  ),
  tank: oneShot(
    { seconds: 1.15, loudness: -17 },
    phrase(trumpet, "Bb4:1.5 D5 F5:1 r:0.5 F5:1 Bb5!:5", { step: 0.075, reverb: 0.3 }),
    phrase(brass, "r:5.5 Bb3+F4+D5:5", { step: 0.075, level: -5, reverb: 0.3 }),
    phrase(bell, "r:5.5 Bb5:1 D6 F6", { step: 0.075, level: -6, reverb: 0.35 }),
  ),
  pistol: oneShot(
    { seconds: 1.3, loudness: -16 },
    phrase(latch, "xX", { step: 0.1, level: -5 }),
    phrase(trumpet, "Eb5:1 F5 G5!:5", { step: 0.11, at: 0.22, reverb: 0.3 }),
    phrase(brass, "Eb3+G4+Bb4:1 F3+A4+C5 G3+B4+D5!:5", {
      step: 0.11,
      at: 0.22,
      level: -1,
      reverb: 0.3,
    }),
    phrase(snare, "xxX", { step: 0.11, at: 0.22, level: -7 }),
    hit(cymbal, { at: 0.44, level: -10 }),
  ),
} satisfies Bank;
