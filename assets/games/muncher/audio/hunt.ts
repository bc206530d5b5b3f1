/** A hunt's signals, which everyone must hear over the tune. */

import { hit, oneShot, phrase } from "../../../../tools/audio/compose.ts";
import type { Bank } from "../../../../tools/audio/sound.ts";
import { woodblock } from "../../../audio/drums.ts";
import { bell, marimba } from "../../../audio/instruments.ts";
import { whoosh } from "../../../audio/materials.ts";
import { mutedTrumpet, slideWhistle } from "./instruments.ts";

export default {
  // A hunting horn.
  sprint: oneShot(
    { seconds: 0.7, loudness: -21 },
    phrase(mutedTrumpet, "D5:1 D5 D5 A5!:3", { step: 0.075, reverb: 0.25 }),
    hit([whoosh(500, 2000, 0.12, 0.4)], { at: 0.15, level: -8 }),
  ),
  // These two wait for Pip's squeak, which comes at the same moment.
  catch: oneShot(
    { seconds: 0.8, loudness: -21 },
    phrase(mutedTrumpet, "A4:1 D5+F5!:3", { step: 0.08, at: 0.16, reverb: 0.25 }),
  ),
  assist: oneShot(
    { seconds: 0.7, loudness: -27 },
    phrase(marimba, "A5:1 D6", { step: 0.07, at: 0.3, reverb: 0.2 }),
  ),
  countdown: oneShot(
    { seconds: 0.25, loudness: -24 },
    phrase(woodblock, "D6!:1", { step: 0.1, reverb: 0.1 }),
    phrase(marimba, "A5:1", { step: 0.1, level: -4 }),
  ),
  "time-up": oneShot(
    { seconds: 0.7, loudness: -21 },
    phrase(slideWhistle(-2, 0.02), "D6:1 r:0.5 D6!:4", { step: 0.08, reverb: 0.25 }),
  ),
  getaway: oneShot(
    { seconds: 1.2, loudness: -21 },
    phrase(bell, "F5:1 A5 C6 F6!:3", { step: 0.07, at: 0.4, reverb: 0.3 }),
  ),
} satisfies Bank;
