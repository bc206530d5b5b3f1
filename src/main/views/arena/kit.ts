import index from "../../../../generated/audio/arena/index.json";
import type { ArenaLevel } from "../../../shared/games/arena/level.ts";
import type { ArenaSetup } from "../../../shared/games/arena/setup.ts";
import { Bank } from "../../audio/bank.ts";
import type { ViewKit } from "../view.ts";
import { ArenaView } from "./arena-view.ts";
import { loadAtlas } from "./art.ts";
import { drawPreview } from "./preview.ts";

export const arenaKit: ViewKit<ArenaLevel, ArenaSetup> = {
  sounds: new Bank(
    index,
    import.meta.glob<string>("/generated/audio/arena/*.mp3", {
      eager: true,
      query: "?url",
      import: "default",
    }),
  ),
  vibrations: { destroy: 40, "power-take": 20, checkpoint: 20, disqualify: 120 },
  // A lesson runs on by its own rules.
  encore: ({ map }) => (map.lesson > 0 ? 0 : 1.5),
  createView: async (setup) => new ArenaView(await loadAtlas(), setup),
  drawPreview: async (level) => drawPreview(await loadAtlas(), level),
};
