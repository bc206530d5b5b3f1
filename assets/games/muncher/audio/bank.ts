/** Every sound of Muncher, by file name. */

import type { Bank } from "../../../../tools/audio/sound.ts";
import calls from "./calls.ts";
import eating from "./eating.ts";
import garden from "./garden.ts";
import signals from "./hunt.ts";
import chilliRush from "./music/chilli-rush.ts";
import hunt from "./music/hunt.ts";
import maze from "./music/maze.ts";
import mazeTense from "./music/maze-tense.ts";
import menu from "./music/menu.ts";
import orchard from "./music/orchard.ts";

export default {
  ...eating,
  ...garden,
  ...calls,
  ...signals,
  menu,
  orchard,
  maze,
  "maze-tense": mazeTense,
  "chilli-rush": chilliRush,
  hunt,
} satisfies Bank;
