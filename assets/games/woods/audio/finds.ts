/** Lights, stars and doors. Their notes are common to the keys of all the tunes. */

import { hit, oneShot, phrase } from "../../../../tools/audio/compose.ts";
import type { Bank } from "../../../../tools/audio/sound.ts";
import { bell } from "../../../audio/instruments.ts";
import { metal, whoosh } from "../../../audio/materials.ts";
import { harp, musicBox, woodFlute } from "./instruments.ts";
import { creak, knock } from "./materials.ts";

export default {
  firefly: oneShot(
    { seconds: 0.4, loudness: -26 },
    phrase(musicBox, "B5?:1 E6", { step: 0.05, reverb: 0.2 }),
  ),
  star: oneShot(
    { seconds: 1, loudness: -19 },
    phrase(musicBox, "B5:1 D6 A6! G6!", { step: 0.075, echo: 0.2, reverb: 0.35 }),
    phrase(harp, "G4+D5:3 B4+G5", { step: 0.075, level: -5, reverb: 0.3 }),
  ),
  checkpoint: oneShot(
    { seconds: 1, loudness: -21 },
    hit([whoosh(400, 1600, 0.08, 0.3)], { level: -8 }),
    phrase(woodFlute, "D5:1 G5:3", { step: 0.12, at: 0.05, reverb: 0.35 }),
    phrase(harp, "G3:1 D4 B4 D5", { step: 0.05, level: -3, reverb: 0.3 }),
  ),
  unlock: oneShot(
    { seconds: 1.4, loudness: -18 },
    phrase([...knock(620, 0.06), ...metal(1300, 0.08)], "x.X", { step: 0.05, level: -6 }),
    phrase(harp, "G4:1 B4 D5 G5 B5", { step: 0.055, at: 0.14, level: -2, reverb: 0.3 }),
    phrase(bell, "E6:1 G6 G5+D6+B6", { step: 0.11, at: 0.36, echo: 0.2, reverb: 0.4 }),
  ),
  door: oneShot(
    { seconds: 1.3, loudness: -20 },
    hit(knock(700, 0.05), { level: -7 }),
    hit([creak(85, 950, 0.4)], { at: 0.04, level: -4 }),
    phrase(harp, "G3:1 D4 G4 A4 B4 D5 G5", { step: 0.055, at: 0.28, reverb: 0.4 }),
    hit(knock(230, 0.2), { at: 0.85, level: -6, reverb: 0.3 }),
  ),
  "door-shut": oneShot(
    { seconds: 0.55, loudness: -22 },
    phrase(knock(270, 0.12), "Xx.Xxo", { step: 0.065, reverb: 0.1 }),
    phrase(metal(1100, 0.07), "xo.xoo", { step: 0.065, at: 0.015, level: -8 }),
  ),
} satisfies Bank;
