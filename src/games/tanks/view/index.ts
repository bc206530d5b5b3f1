import soundFiles from "../../../../generated/audio/tanks.ts";
import { Bank } from "../../../main/audio/bank.ts";
import type { ViewKit } from "../../../main/views/view.ts";
import { isContest } from "../model/contest/modes.ts";
import type { ContestSetup } from "../model/contest/setup.ts";
import type { Arena, TankLevel } from "../model/level.ts";
import type { TankSetup } from "../model/setup.ts";
import { loadAtlas } from "./art.ts";
import { drawPreview } from "./preview.ts";
import { TankView } from "./tank-view.ts";

export default {
  sounds: new Bank(soundFiles),
  vibrations: {
    "enemy-destroyed": 20,
    "eagle-alarm": 40,
    "eagle-hit": 80,
    "wall-lands": 60,
    stun: 40,
    "player-destroyed": 120,
    "eagle-destroyed": 300,
  },
  async createView(setup, seats) {
    if (!isContest(setup)) return TankView.load(setup, seats);
    const [atlas, { ContestView }] = await Promise.all([
      loadAtlas(),
      import("./contest/contest-view.ts"),
    ]);
    return new ContestView(atlas, setup);
  },
  drawPreview: async (level) => drawPreview(await loadAtlas(), level),
} satisfies ViewKit<TankLevel | Arena, TankSetup | ContestSetup>;
