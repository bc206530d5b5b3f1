import soundFiles from "../../../../generated/audio/woods.ts";
import { Bank } from "../../../main/audio/bank.ts";
import type { ViewKit } from "../../../main/views/view.ts";
import { Chapter, type WoodsLevel } from "../model/level.ts";
import type { WoodsSetup } from "../model/setup.ts";
import { loadAtlas } from "./art.ts";
import { BossView } from "./boss/boss-view.ts";
import { LevelView } from "./level-view.ts";
import { drawPreview } from "./preview.ts";

export default {
  sounds: new Bank(soundFiles),
  vibrations: {
    bounce: 15,
    star: 25,
    "knock-out": 20,
    "door-shut": 60,
    "boss-strike": 90,
    hurt: 120,
    fall: 120,
    "boss-falls": 300,
  },
  async createView(setup) {
    const atlas = await loadAtlas();
    const isBoss = setup.map.chapter === Chapter.boss;
    return isBoss ? new BossView(atlas, setup) : new LevelView(atlas, setup);
  },
  drawPreview: async (level) => drawPreview(await loadAtlas(), level),
} satisfies ViewKit<WoodsLevel, WoodsSetup>;
