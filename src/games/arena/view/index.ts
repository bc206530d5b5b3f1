import soundFiles from "../../../../generated/audio/arena.ts";
import { Bank } from "../../../main/audio/bank.ts";
import { downloaded } from "../../../main/failure.ts";
import type { ViewKit } from "../../../main/views/view.ts";
import type { ArenaLevel } from "../model/level.ts";
import type { ArenaSetup } from "../model/setup.ts";
import { ArenaView } from "./arena-view.ts";
import { loadAtlas } from "./art.ts";
import { drawPreview } from "./preview.ts";

export default {
  sounds: new Bank(soundFiles),
  vibrations: { destroy: 40, "power-take": 20, checkpoint: 20, disqualify: 120 },
  personal: ["dry"],
  // A lesson's rules already delay its result.
  resultDelay: ({ map }) => (map.lesson > 0 ? 0 : 1.5),
  async connectBots(session) {
    const { openBotFrames } = await downloaded(import("../host/open-bot-frames.ts"));
    return openBotFrames(session);
  },
  async startBots(config, sources) {
    const { startBots } = await downloaded(import("../host/start-bots.ts"));
    return startBots(config, sources);
  },
  createView: async (setup) => new ArenaView(await loadAtlas(), setup),
  drawPreview: async (level) => drawPreview(await loadAtlas(), level),
} satisfies ViewKit<ArenaLevel, ArenaSetup>;
