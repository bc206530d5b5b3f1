/** Explosions, in order of how much they matter, and the alarm that warns of the worst. */

import { hit, oneShot, phrase } from "../../../../tools/audio/compose.ts";
import type { Layer } from "../../../../tools/audio/instrument.ts";
import type { Bank } from "../../../../tools/audio/sound.ts";
import { blast, crackle, metal } from "../../../audio/materials.ts";

const dyingEngine: Layer = {
  wave: "saw",
  hertz: 70,
  bend: { semitones: 38, seconds: 0.55 },
  tremolo: { hertz: 17, depth: 0.6 },
  filter: { type: "low", hertz: 600, sweep: { from: 3000, seconds: 0.5 }, resonance: 2.5 },
  envelope: { attack: 0.08, decay: 2.6 },
};

export const eagleCry: Layer = {
  wave: "saw",
  hertz: 620,
  bend: { semitones: 20, seconds: 0.6 },
  vibrato: { hertz: 31, semitones: 0.7 },
  filter: { type: "band", hertz: 1900, resonance: 1.5 },
  envelope: { attack: 0.09, decay: 2 },
};

export const klaxon: Layer = {
  wave: "square",
  bend: { semitones: -4, seconds: 0.025 },
  tremolo: { hertz: 42, depth: 0.35 },
  filter: { type: "low", hertz: 2200, resonance: 2 },
  envelope: { attack: 0.008, decay: 0.3, sustain: 0.8, release: 0.06 },
};

export default {
  "enemy-destroyed": oneShot(
    { seconds: 0.85, loudness: -16.5 },
    hit(blast(1), { reverb: 0.2 }),
    hit(metal(620, 0.25), { at: 0.03, level: -13, reverb: 0.3 }),
  ),
  "player-destroyed": oneShot(
    { seconds: 1.5, loudness: -15 },
    hit(blast(1.6), { reverb: 0.25 }),
    hit(blast(0.6), { at: 0.2, level: -5 }),
    hit([dyingEngine], { at: 0.15, level: -6, reverb: 0.2 }),
    hit(metal(311, 0.7), { level: -9, reverb: 0.3 }),
  ),
  "eagle-destroyed": oneShot(
    { seconds: 2.3, loudness: -14, reverbSeconds: 1.8 },
    hit(blast(1), { level: -1, reverb: 0.3 }),
    hit(blast(2.6), { at: 0.26, reverb: 0.3 }),
    hit([eagleCry], { at: 0.42, level: -5, reverb: 0.5 }),
    hit(metal(196, 2.6), { at: 0.26, level: -7, reverb: 0.3 }),
    hit([crackle(900, 45, 2.4, 1), crackle(2200, 30, 2, 0.5)], { at: 0.7, level: -11 }),
  ),
  "eagle-alarm": oneShot(
    { seconds: 0.7, loudness: -19, reverbSeconds: 0.6 },
    phrase([klaxon], "G5:1 Db5 G5 Db5", { step: 0.135, reverb: 0.2 }),
  ),
} satisfies Bank;
