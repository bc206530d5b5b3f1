/** Every sound of Out of the Woods, by file name. */

import type { Bank } from "../../../../tools/audio/sound.ts";
import dangers from "./dangers.ts";
import endings from "./endings.ts";
import fear from "./fear.ts";
import finds from "./finds.ts";
import movement from "./movement.ts";
import chapter1 from "./music/chapter-1.ts";
import chapter2 from "./music/chapter-2.ts";
import chapter3 from "./music/chapter-3.ts";
import chapter4 from "./music/chapter-4.ts";
import menu from "./music/menu.ts";

export default {
  ...movement,
  ...finds,
  ...dangers,
  ...fear,
  ...endings,
  menu,
  "chapter-1": chapter1,
  "chapter-2": chapter2,
  "chapter-3": chapter3,
  "chapter-4": chapter4,
} satisfies Bank;
