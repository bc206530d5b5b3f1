/** The stadium's signals and its crowd. The closing calls are made from the tunes' motif. */

import { hit, oneShot, phrase } from "../../../../tools/audio/compose.ts";
import type { Bank } from "../../../../tools/audio/sound.ts";
import { cymbal, kick } from "../../../audio/drums.ts";
import { bass } from "../../../audio/instruments.ts";
import { blip, clap, crowd, glass, lead, powerDown, pump, squelch } from "./instruments.ts";

const proud = { step: 0.085, reverb: 0.3 };
const drained = { step: 0.1, reverb: 0.3 };

export default {
  checkpoint: oneShot(
    { seconds: 0.8, loudness: -22 },
    phrase(glass, "G5:1 B5 E6!:2", { step: 0.07, reverb: 0.3 }),
    phrase(blip, "G4:1 B4 E5", { step: 0.07, level: -4, echo: 0.25 }),
  ),
  countdown: oneShot(
    { seconds: 0.5, loudness: -23 },
    phrase(glass, "B5:1", { step: 0.1, reverb: 0.25 }),
    phrase(blip, "B4:1", { step: 0.1, level: -3, reverb: 0.25 }),
  ),
  // The referee's buzzer, and the plug pulled.
  disqualify: oneShot(
    { seconds: 1.2, loudness: -20 },
    phrase(squelch, "E4+Bb3:1 r:0.4 E4+Bb3:2.5", { step: 0.12, reverb: 0.3 }),
    hit(powerDown(147, 0.6), { at: 0.45, level: -4 }),
  ),
  // The motif lunges past its fifth, and lands in the major.
  won: oneShot(
    { seconds: 3.2, loudness: -17, reverbSeconds: 1.6 },
    phrase(lead, "E5:2 B4 E5:1 G5:3 A5:2 F#5:1 A5 B5+E6!:10", { ...proud, echo: 0.15 }),
    phrase(pump, "G3+C4+E4:4 G3+C4+E4 A3+D4+F#4 B3+E4+G#4+B4!:10", { ...proud, level: -3 }),
    phrase(bass, "C3:4 C3 D3 E3!:10", { ...proud, level: -6 }),
    phrase(kick, "X...X...X.x.X", { step: proud.step, level: -7 }),
    phrase(clap, "....X...x.xxX", { ...proud, level: -9 }),
    hit(cymbal, { at: 12 * proud.step, level: -12 }),
    hit(crowd(1.1, 4), { at: 0.8, level: -5, reverb: 0.4 }),
  ),
  // The motif backwards, as the batteries run down.
  lost: oneShot(
    { seconds: 2.4, loudness: -19, reverbSeconds: 1.5 },
    phrase(lead, "B4:2 G4:2.4 F#4:3 F4:3.6 E4:6", drained),
    phrase(pump, "G3+E4:4.4 A3+C4:6.6 G3+B3:6", { ...drained, level: -5 }),
    phrase(bass, "E3:4.4 F2:6.6 E2:6", { ...drained, level: -7 }),
    hit(powerDown(110, 1), { at: 1.1, level: -5 }),
  ),
} satisfies Bank;
