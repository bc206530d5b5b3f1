/** Every sound of Tower Defense, by file name. */

import type { Bank } from "../../../../tools/audio/sound.ts";
import abilities from "./abilities.ts";
import army from "./army.ts";
import building from "./building.ts";
import elements from "./elements.ts";
import endings from "./endings.ts";
import bossWave from "./music/boss-wave.ts";
import coast from "./music/coast.ts";
import foundry from "./music/foundry.ts";
import marsh from "./music/marsh.ts";
import menu from "./music/menu.ts";
import snow from "./music/snow.ts";
import waves from "./music/waves.ts";
import powers from "./powers.ts";
import shots from "./shots.ts";

export default {
  ...building,
  ...shots,
  ...elements,
  ...abilities,
  ...army,
  ...powers,
  ...endings,
  menu,
  waves,
  "boss-wave": bossWave,
  coast,
  snow,
  marsh,
  foundry,
} satisfies Bank;
