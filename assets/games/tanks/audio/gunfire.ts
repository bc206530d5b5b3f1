/**
 * Shots, and what shells hit. These are heard many times a minute, so they are short, and each
 * keeps to its own register: brick crumbles, steel rings high, armour clangs low.
 */

import { hit, oneShot } from "../../../../tools/audio/compose.ts";
import { type Layer, struck } from "../../../../tools/audio/instrument.ts";
import type { Bank } from "../../../../tools/audio/sound.ts";
import { burst, crackle, metal, thump } from "../../../audio/materials.ts";

const whine: Layer = {
  wave: "triangle",
  hertz: 1050,
  bend: { semitones: 19, seconds: 0.16 },
  vibrato: { hertz: 47, semitones: 0.6 },
  envelope: { attack: 0.012, decay: 0.7 },
};

const forceField: Layer = {
  wave: "sine",
  hertz: 784,
  bend: { semitones: -12, seconds: 0.03 },
  modulator: { ratio: 1.5, index: 2, decay: 0.5 },
  tremolo: { hertz: 28, depth: 0.55 },
  envelope: { attack: 0.004, decay: 0.45 },
};

const dizziness: Layer = {
  wave: "pulse",
  hertz: 330,
  bend: { semitones: 14, seconds: 0.25 },
  vibrato: { hertz: 11, semitones: 2.5 },
  filter: { type: "low", hertz: 900, sweep: { from: 3500, seconds: 0.25 }, resonance: 3 },
  envelope: { attack: 0.01, decay: 1.3 },
};

export default {
  fire: oneShot(
    { seconds: 0.3, loudness: -20, reverbSeconds: 0.5 },
    hit([thump(150, 0.2), burst(6000, 700, 0.26, 1.1), { ...thump(380, 0.1), gain: 0.5 }], {
      reverb: 0.14,
    }),
    hit(metal(1250, 0.07), { at: 0.09, level: -21 }),
  ),
  "enemy-fire": oneShot(
    { seconds: 0.24, loudness: -27, reverbSeconds: 0.5 },
    hit([{ ...thump(135, 0.14), gain: 0.6 }, burst(1700, 520, 0.22, 1.1)], { reverb: 0.18 }),
  ),
  brick: oneShot(
    { seconds: 0.34, loudness: -23 },
    hit([
      { ...thump(230, 0.08), gain: 0.55 },
      burst(3000, 900, 0.13, 0.7),
      crackle(1500, 150, 0.6, 0.9),
      { ...crackle(750, 70, 0.6, 0.6), delay: 0.04 },
    ]),
  ),
  steel: oneShot(
    { seconds: 0.32, loudness: -24, reverbSeconds: 0.5 },
    hit([...metal(1175, 0.48), burst(8000, 2500, 0.04, 1), { ...thump(340, 0.05), gain: 0.5 }], {
      reverb: 0.12,
    }),
  ),
  edge: oneShot(
    { seconds: 0.14, loudness: -32 },
    hit([{ ...thump(240, 0.1), drive: 1.2, gain: 0.7 }, burst(1300, 520, 0.12, 1)]),
  ),
  cancel: oneShot(
    { seconds: 0.24, loudness: -24, echoSeconds: 0.055 },
    hit(
      [
        { ...thump(700, 0.08), drive: 1 },
        crackle(3400, 420, 0.2, 0.8),
        burst(7000, 1800, 0.05, 0.8),
      ],
      { echo: 0.35 },
    ),
  ),
  ricochet: oneShot(
    { seconds: 0.48, loudness: -23, reverbSeconds: 0.6 },
    hit([whine], { reverb: 0.25 }),
    hit([...metal(1900, 0.08), burst(8000, 3000, 0.04, 1.2)], { level: -4 }),
  ),
  armour: oneShot(
    { seconds: 0.45, loudness: -20, reverbSeconds: 0.5 },
    hit([...metal(392, 0.7), { ...thump(170, 0.12), gain: 0.7 }, burst(4500, 1000, 0.12, 1.2)], {
      reverb: 0.14,
    }),
  ),
  deflect: oneShot(
    { seconds: 0.36, loudness: -23, echoSeconds: 0.07 },
    hit([forceField, { wave: "sine", hertz: 2349, envelope: struck(0.15), gain: 0.3 }], {
      echo: 0.3,
    }),
  ),
  stun: oneShot(
    { seconds: 0.7, loudness: -21 },
    hit([dizziness], { reverb: 0.15 }),
    hit([...metal(294, 0.2), crackle(3000, 130, 0.6, 0.9)], { level: -5 }),
  ),
} satisfies Bank;
