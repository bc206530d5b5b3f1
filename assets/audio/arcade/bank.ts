/** The sounds of the arcade's own screens: wood and bells, short and soft enough to hear often. */

import { oneShot, phrase } from "../../../tools/audio/compose.ts";
import type { Bank } from "../../../tools/audio/sound.ts";
import { woodblock } from "../drums.ts";
import { bell, brass, marimba, strings, tuba } from "../instruments.ts";

export default {
  tap: oneShot(
    { seconds: 0.22, loudness: -27 },
    phrase(marimba, "G5:1", { step: 0.05 }),
    phrase(woodblock, "D6:1", { step: 0.05, level: -5 }),
  ),
  back: oneShot(
    { seconds: 0.32, loudness: -27 },
    phrase(marimba, "D5:1 G4", { step: 0.06 }),
    phrase(woodblock, "G5:1", { step: 0.06, level: -9 }),
  ),
  pause: oneShot(
    { seconds: 0.65, loudness: -23 },
    phrase(marimba, "G5:1 D5 G4+C5", { step: 0.08, reverb: 0.25 }),
    phrase(bell, "r:2 C5", { step: 0.08, level: -8, reverb: 0.3 }),
  ),
  count: oneShot(
    { seconds: 0.35, loudness: -21, reverbSeconds: 0.5 },
    phrase(marimba, "D5:1", { step: 0.1, reverb: 0.2 }),
    phrase(woodblock, "D6:1", { step: 0.1, level: -7 }),
    phrase(brass, "D4+A4:1", { step: 0.1, level: -6 }),
  ),
  go: oneShot(
    { seconds: 0.85, loudness: -18 },
    phrase(brass, "G4+B4+D5+G5:4", { step: 0.09, reverb: 0.3 }),
    phrase(bell, "G5:1 D6 G6", { step: 0.03, level: -3, reverb: 0.3 }),
  ),
  medal: oneShot(
    { seconds: 1.3, loudness: -19 },
    phrase(bell, "D5?:1 G5 A5 B5 D6:2 B5+G6!", { step: 0.055, echo: 0.25, reverb: 0.35 }),
    phrase(strings, "G4+B4+D5:10", { step: 0.06, level: -8, reverb: 0.3 }),
  ),
  refuse: oneShot(
    { seconds: 0.42, loudness: -24 },
    phrase(tuba, "Eb4:2 r:1 A3:3", { step: 0.04 }),
    phrase(marimba, "Eb4:3 A3", { step: 0.04, level: -4 }),
  ),
} satisfies Bank;
