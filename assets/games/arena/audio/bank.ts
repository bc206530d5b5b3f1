/** Every sound of Bot Arena, by file name. */

import type { Bank } from "../../../../tools/audio/sound.ts";
import combat from "./combat.ts";
import driving from "./driving.ts";
import final from "./music/final.ts";
import match from "./music/match.ts";
import menu from "./music/menu.ts";
import stadium from "./stadium.ts";

export default { ...combat, ...driving, ...stadium, menu, match, final } satisfies Bank;
