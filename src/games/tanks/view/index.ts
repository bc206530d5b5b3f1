import soundFiles from "../../../../generated/audio/tanks.ts";
import { Bank } from "../../../main/audio/bank.ts";
import type { ViewKit } from "../../../main/views/view.ts";
import type { TankLevel } from "../model/level.ts";
import type { TankSetup } from "../model/setup.ts";
import { loadAtlas } from "./art.ts";
import { drawPreview } from "./preview.ts";
import { TankView } from "./tank-view.ts";

export default {
  sounds: new Bank(soundFiles),
  vibrations: {
    "enemy-destroyed": 20,
    "eagle-alarm": 40,
    stun: 40,
    "player-destroyed": 120,
    "eagle-destroyed": 300,
  },
  createView: async (setup, seats) => new TankView(await loadAtlas(), setup.map, seats),
  drawPreview: async (level) => drawPreview(await loadAtlas(), level),
} satisfies ViewKit<TankLevel, TankSetup>;
