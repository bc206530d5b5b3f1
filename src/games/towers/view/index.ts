import soundFiles from "../../../../generated/audio/towers.ts";
import { Bank } from "../../../main/audio/bank.ts";
import type { ViewKit } from "../../../main/views/view.ts";
import type { TowerLevel } from "../model/level.ts";
import type { TowerSetup } from "../model/setup.ts";
import { loadAtlas } from "./art.ts";
import { createBattleMix } from "./battle-mix.ts";
import { drawPreview } from "./preview.ts";
import { TowerView } from "./tower-view.ts";

export default {
  sounds: new Bank(soundFiles, createBattleMix()),
  vibrations: {
    build: 15,
    upgrade: 20,
    specialise: 40,
    clear: 25,
    ready: 10,
    rally: 20,
    barricade: 30,
    barrage: 60,
    boss: 80,
    "boss-down": 120,
    leak: 90,
    lost: 300,
  },
  personal: ["refuse", "ready"],
  createView: async (setup) => new TowerView(await loadAtlas(), setup.map),
  drawPreview: async (level) => drawPreview(await loadAtlas(), level),
} satisfies ViewKit<TowerLevel, TowerSetup>;
