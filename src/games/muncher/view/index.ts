import soundFiles from "../../../../generated/audio/muncher.ts";
import { Bank } from "../../../main/audio/bank.ts";
import type { ViewKit } from "../../../main/views/view.ts";
import type { MuncherLevel } from "../model/level.ts";
import type { MuncherSetup } from "../model/setup.ts";
import { loadAtlas } from "./art.ts";
import { MuncherView } from "./muncher-view.ts";
import { drawPreview } from "./preview.ts";

export default {
  sounds: new Bank(soundFiles),
  vibrations: {
    chilli: 40,
    "keeper-eaten": 60,
    "fruit-eaten": 20,
    "extra-life": 30,
    caught: 200,
    catch: 80,
    assist: 30,
  },
  createView: async (setup) => new MuncherView(await loadAtlas(), setup),
  drawPreview: async (level) => drawPreview(await loadAtlas(), level),
} satisfies ViewKit<MuncherLevel, MuncherSetup>;
