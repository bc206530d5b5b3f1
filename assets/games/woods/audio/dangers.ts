/** Traps and monsters. Each warning has a register of its own, so that it is known by ear. */

import { hit, oneShot, phrase } from "../../../../tools/audio/compose.ts";
import type { Bank } from "../../../../tools/audio/sound.ts";
import { marimba } from "../../../audio/instruments.ts";
import { burst, crackle, metal, whoosh } from "../../../audio/materials.ts";
import { musicBox } from "./instruments.ts";
import { creak, glide, knock, rustle } from "./materials.ts";

export default {
  spikes: oneShot(
    { seconds: 0.4, loudness: -21 },
    hit([whoosh(1500, 6000, 0.03, 0.16)]),
    hit(metal(1750, 0.35), { at: 0.035, level: -2 }),
    hit(knock(330, 0.08), { level: -3 }),
  ),
  crumble: oneShot(
    { seconds: 0.7, loudness: -22 },
    hit([crackle(900, 110, 0.9, 1), burst(2400, 500, 0.4, 0.5)]),
    phrase(knock(310, 0.07), "X.xo.o..o", { step: 0.05, level: -4 }),
  ),
  knife: oneShot(
    { seconds: 0.55, loudness: -22 },
    hit([
      {
        ...glide(1568, 7, 0.6),
        envelope: { attack: 0.16, decay: 0.6 },
        tremolo: { hertz: 26, depth: 0.55 },
      },
    ]),
    hit([whoosh(5000, 2400, 0.2, 0.4)], { level: -7 }),
  ),
  hop: oneShot(
    { seconds: 0.28, loudness: -25 },
    phrase([creak(75, 680, 0.09)], "xX", { step: 0.08 }),
    hit([glide(392, -10, 0.18)], { at: 0.06, level: -4 }),
  ),
  "knock-out": oneShot(
    { seconds: 0.6, loudness: -20 },
    hit([...knock(392, 0.18), burst(3500, 700, 0.2, 0.5)]),
    phrase(musicBox, "G6:1 D6 E6? B5?", { step: 0.06, at: 0.08, level: -6 }),
  ),
  clink: oneShot(
    { seconds: 0.25, loudness: -26 },
    phrase([...knock(1250, 0.06), ...metal(2100, 0.09)], "X.o", { step: 0.05 }),
  ),
  bramble: oneShot(
    { seconds: 0.45, loudness: -22 },
    hit([rustle(2400, 0.5), crackle(1500, 70, 0.5, 1)]),
    phrase(knock(820, 0.035), "Xx.x.o", { step: 0.035, level: -3 }),
  ),
  "board-warning": oneShot(
    { seconds: 0.5, loudness: -26 },
    phrase(marimba, "E5:1 E5 E5!", { step: 0.12 }),
    hit([creak(60, 720, 0.3)], { level: -3 }),
  ),
} satisfies Bank;
