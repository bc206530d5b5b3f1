/** Every sound of Muncher, by file name. */

import type { Bank } from "../../../../tools/audio/sound.ts";
import calls from "./calls.ts";
import eating from "./eating.ts";
import garden from "./garden.ts";
import chilliRush from "./music/chilli-rush.ts";
import maze from "./music/maze.ts";
import mazeTense from "./music/maze-tense.ts";
import menu from "./music/menu.ts";
import orchard from "./music/orchard.ts";

export default {
  ...eating,
  ...garden,
  ...calls,
  menu,
  orchard,
  maze,
  "maze-tense": mazeTense,
  "chilli-rush": chilliRush,
} satisfies Bank;
