/** Every sound of Tank Battle, by file name. */

import type { Bank } from "../../../../tools/audio/sound.ts";
import bonuses from "./bonuses.ts";
import contest from "./contest.ts";
import destruction from "./destruction.ts";
import fanfares from "./fanfares.ts";
import gunfire from "./gunfire.ts";
import machinery from "./machinery.ts";
import battle from "./music/battle.ts";
import battleFinal from "./music/battle-final.ts";
import battleTense from "./music/battle-tense.ts";
import menu from "./music/menu.ts";
import versus from "./music/versus.ts";
import spawns from "./spawns.ts";

export default {
  ...gunfire,
  ...destruction,
  ...spawns,
  ...bonuses,
  ...fanfares,
  ...machinery,
  ...contest,
  menu,
  versus,
  battle,
  "battle-tense": battleTense,
  "battle-final": battleFinal,
} satisfies Bank;
