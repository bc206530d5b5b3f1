/** Every sound of Tower Defense, by file name. */

import type { Bank } from "../../../../tools/audio/sound.ts";
import army from "./army.ts";
import building from "./building.ts";
import endings from "./endings.ts";
import bossWave from "./music/boss-wave.ts";
import menu from "./music/menu.ts";
import waves from "./music/waves.ts";
import shots from "./shots.ts";

export default {
  ...building,
  ...shots,
  ...army,
  ...endings,
  menu,
  waves,
  "boss-wave": bossWave,
} satisfies Bank;
