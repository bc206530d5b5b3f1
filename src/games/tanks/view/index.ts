import index from "../../../../generated/audio/tanks/index.json";
import { Bank } from "../../../main/audio/bank.ts";
import type { ViewKit } from "../../../main/views/view.ts";
import type { TankLevel } from "../model/level.ts";
import type { TankSetup } from "../model/setup.ts";
import { loadAtlas } from "./art.ts";
import { drawPreview } from "./preview.ts";
import { TankView } from "./tank-view.ts";

const tanksKit: ViewKit<TankLevel, TankSetup> = {
  sounds: new Bank(
    index,
    import.meta.glob<string>("/generated/audio/tanks/*.mp3", {
      eager: true,
      query: "?url",
      import: "default",
    }),
  ),
  vibrations: {
    "enemy-destroyed": 20,
    "eagle-alarm": 40,
    stun: 40,
    "player-destroyed": 120,
    "eagle-destroyed": 300,
  },
  createView: async (setup, seats) => new TankView(await loadAtlas(), setup.map, seats),
  drawPreview: async (level) => drawPreview(await loadAtlas(), level),
};

export default tanksKit;
