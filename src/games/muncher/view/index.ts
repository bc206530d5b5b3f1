import index from "../../../../generated/audio/muncher/index.json";
import { Bank } from "../../../main/audio/bank.ts";
import type { ViewKit } from "../../../main/views/view.ts";
import type { MuncherLevel } from "../model/level.ts";
import type { MuncherSetup } from "../model/setup.ts";
import { loadAtlas } from "./art.ts";
import { MuncherView } from "./muncher-view.ts";
import { drawPreview } from "./preview.ts";

const muncherKit: ViewKit<MuncherLevel, MuncherSetup> = {
  sounds: new Bank(
    index,
    import.meta.glob<string>("/generated/audio/muncher/*.mp3", {
      eager: true,
      query: "?url",
      import: "default",
    }),
  ),
  vibrations: { chilli: 40, "keeper-eaten": 60, "fruit-eaten": 20, "extra-life": 30, caught: 200 },
  createView: async (setup) => new MuncherView(await loadAtlas(), setup.map),
  drawPreview: async (level) => drawPreview(await loadAtlas(), level),
};

export default muncherKit;
