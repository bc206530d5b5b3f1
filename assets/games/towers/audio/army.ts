/** The clockwork army: how it arrives, moves, breaks and gets through. */

import { hit, oneShot, phrase, pulses, sustained } from "../../../../tools/audio/compose.ts";
import type { Instrument } from "../../../../tools/audio/instrument.ts";
import type { Bank } from "../../../../tools/audio/sound.ts";
import { snare, timpani } from "../../../audio/drums.ts";
import { bell, brass, horn, tuba } from "../../../audio/instruments.ts";
import { blast, crackle, metal, thump, whoosh } from "../../../audio/materials.ts";
import { anvil, coin, mallet, spring, tick } from "./instruments.ts";

const seconds = 2.16;
const call = { step: 0.09, reverb: 0.35 };
const tread = { step: 0.14, reverb: 0.3 };

const blade: Instrument = [
  {
    wave: "noise",
    filter: { type: "band", hertz: 760, resonance: 2.5 },
    envelope: { attack: 0.008, decay: 0.07 },
  },
  {
    wave: "saw",
    hertz: 220,
    filter: { type: "band", hertz: 660, resonance: 1.5 },
    envelope: { attack: 0.006, decay: 0.09 },
    gain: 0.7,
  },
];

export default {
  wave: oneShot(
    { seconds: 1.5, loudness: -20, reverbSeconds: 1.3 },
    phrase(horn, "D4:1 E4 A4:2 A3 D5!:6", { ...call, echo: 0.15 }),
    phrase(horn, "r:6 A4+D4:6", { ...call, level: -6 }),
    phrase(snare, "oox.xoX", { ...call, level: -10 }),
  ),
  // It comes with "wave", so the bar drops only when that call has been heard.
  switch: oneShot(
    { seconds: 1.6, loudness: -21 },
    phrase(tick, "D4:3 A4:2.5 D4:2 A4:1.6 D4:1.3 A4:1 D4 A4 D4 A4", { step: 0.045, level: -4 }),
    hit([thump(150, 0.25), ...metal(294, 0.5), ...mallet(260)], { at: 0.8, reverb: 0.25 }),
    phrase(anvil, "A5:1 E5 A5? E5?", { step: 0.14, at: 0.9, level: -5, reverb: 0.3 }),
  ),
  boss: oneShot(
    { seconds: 2.6, loudness: -17, reverbSeconds: 1.6 },
    phrase(brass, "D3+D4:1 E3+E4 F3+F4:2 A3 A3 Bb3+F4+Bb4!:3 A3+E4+A4!:5", tread),
    phrase(tuba, "D3:4 A2 Bb2:3 A2:5", { ...tread, level: -4 }),
    phrase(timpani, "D3!:4 A2 D3!:3 A2!", { ...tread, level: -5 }),
    phrase(anvil, "A4:4 A4 F4:3 E4", { ...tread, level: -8 }),
    hit([whoosh(1500, 3600, 0.25, 1)], { at: 1.4, level: -11 }),
  ),
  kill: oneShot(
    { seconds: 0.44, loudness: -26 },
    hit([...mallet(380), crackle(2400, 80, 0.2, 0.6)], { level: -3 }),
    hit(spring(440, 0.36), { at: 0.015 }),
    phrase(coin, "A6:1", { step: 0.1, at: 0.13, level: -3 }),
  ),
  "boss-down": oneShot(
    { seconds: 2.5, loudness: -15, reverbSeconds: 1.5 },
    hit(blast(1.2), { reverb: 0.25 }),
    hit([whoosh(4200, 900, 0.3, 1.2)], { at: 0.1, level: -10 }),
    hit(spring(220, 0.8), { at: 0.25, level: -6 }),
    hit(spring(370, 0.6), { at: 0.55, level: -8 }),
    phrase(anvil, "D5!:5 D5:3.5 D5:2.5 D5?:1.7 D5?:1 D5?", { step: 0.055, at: 0.6, level: -10 }),
    phrase(coin, "D6:1 A5 F#6 D6 A6 F#6 D7!", { step: 0.07, at: 1.3, level: -7, reverb: 0.3 }),
  ),
  leak: oneShot(
    { seconds: 1.1, loudness: -18 },
    hit([thump(160, 0.3), ...mallet(300), crackle(1100, 70, 0.5, 0.7)], { level: -1 }),
    phrase(bell, "Bb5+E5:1 A5+Eb5:1.2 G#4+D5!", { step: 0.13, reverb: 0.35 }),
  ),
  march: sustained(
    { seconds, loudness: -41 },
    phrase(tick, "A5:1 D5? E5 D5? A5 D5? E5 D5? A5 D5? E5 D5? A5 D5? E5 D5?", {
      step: seconds / 16,
    }),
    pulses([...mallet(310), ...metal(620, 0.06)], { seconds, count: 4, unevenness: 0.15 }),
    pulses([crackle(2200, 140, 0.2, 1)], { seconds, count: 12, unevenness: 0.4, level: -12 }),
  ),
  rotor: sustained(
    { seconds, loudness: -39 },
    pulses(blade, { seconds, count: 54, unevenness: 0.2 }),
    pulses(metal(1175, 0.03), { seconds, count: 27, unevenness: 0.3, level: -15 }),
  ),
} satisfies Bank;
